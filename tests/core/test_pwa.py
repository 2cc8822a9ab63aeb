import struct

from playwright.sync_api import expect


def test_the_manifests_icons_have_the_sizes_that_it_states(site, new_page):
    request = new_page().request
    icons = request.get(f"{site.url}/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        width, height = struct.unpack(">II", request.get(site.url + icon["src"]).body()[16:24])
        assert f"{width}x{height}" == icon["sizes"]


def test_with_the_site_away_only_the_offline_page_is_left(new_site, new_page):
    site = new_site()
    site.start()
    page = new_page("phone", service_workers="allow", timezone_id="Europe/Berlin")
    page.goto(site.url)
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.goto(f"{site.url}/accounts/login/")
    assert "time_zone=Europe/Berlin" in page.evaluate("document.cookie")
    stored = "caches.open('offline').then((c) => c.keys()).then((all) => all.map((r) => r.url))"
    assert ["offline" in url for url in page.evaluate(stored)] == [True, True]
    site.stop()
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("No connection")
