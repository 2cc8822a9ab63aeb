"""An administrator on a phone, from the home page to a fresh backup."""

from playwright.sync_api import expect

from accounts.guests import new_guest
from ops.backups import archive
from tests.browser.matches import ABORTS
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.disputes import administrator


def set_up():
    new_guest("Gustavus Superfluous").save()
    wirtin = administrator("Wirtin")
    wirtin.set_unusable_password()
    wirtin.save()
    return session_cookie(wirtin)


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth <= 360")
    assert_accessible(page)


def test_an_administrator_deletes_a_guest_and_takes_a_backup(site, new_page):
    page = new_page("phone", color_scheme="dark", allow_errors=ABORTS)
    add_cookie(site, page, site.call(set_up))
    page.goto(site.url)
    page.get_by_role("link", name="Administration").tap()
    expect(page.get_by_role("heading", name="Needs attention")).to_be_visible()
    assert_usable(page)

    page.get_by_role("link", name="Users", exact=True).tap()
    page.get_by_role("searchbox").fill("superfluous")
    page.get_by_role("button", name="Search").tap()
    page.get_by_role("checkbox", name="Gustavus").check()
    assert_usable(page)
    page.get_by_role("combobox").select_option("delete_selected")
    page.get_by_role("button", name="Go", exact=True).tap()
    page.get_by_role("button", name="Delete").tap()
    expect(page.get_by_text("0 users")).to_be_visible()

    page.get_by_role("link", name="Administration").first.tap()
    page.get_by_role("button", name="Back up now").tap()
    page.get_by_role("link", name="Download").tap(timeout=120_000)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").tap()
    assert list(archive.read_body(download.value.path()))
