"""From one tap to a notification, through a real server, its worker and Chromium's."""

import json

from playwright.sync_api import expect

from accounts.guests import new_guest
from accounts.models import Device
from games.selectors.agreements import Motion
from games.services.agreements import propose
from tests.browser.matches import ABORTS
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.matches import seat_at, started_match
from tests.support.site import wait_until

#: Chromium would ask its maker's push service. Nothing is sent to this endpoint.
SUBSCRIBE = """PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  if (applicationServerKey.length !== 87) throw new Error("no key");
  return { toJSON: () => ({ endpoint: "https://push.example/1", keys: %s }) };
}"""
#: Not by polling `getNotifications`, which can lose one that is being shown at that moment.
NOTE_WHAT_IS_SHOWN = """() => {
  self.shown = [];
  const show = registration.showNotification.bind(registration);
  registration.showNotification = (title, options) =>
    show(title, options).then(() => shown.push([title, options.data.path]));
}"""


def a_guests_slow_match():
    guest = new_guest("Gus")
    guest.save()
    match = started_match("Ben", guest, clock_kind="correspondence", turn_seconds=86400)
    return match.get_absolute_url(), session_cookie(guest)


def lead_to(endpoint):
    assert Device.objects.update(endpoint=endpoint) == 1


def propose_to_abandon():
    match = Device.objects.get().user.seats.get().match
    propose(seat=seat_at(match, 0), motion=Motion.ABANDON)


def test_a_guest_turns_push_on_with_one_tap_and_is_notified(new_site, new_page, push_service):
    site = new_site(LOOPBACK_PUSH="1").start()
    path, cookie = site.call(a_guests_slow_match)
    page = new_page(
        "phone", service_workers="allow", permissions=["notifications"], allow_errors=ABORTS
    )
    keys = push_service.subscription()
    endpoint = keys.pop("endpoint")
    page.add_init_script(SUBSCRIBE % json.dumps(keys))
    add_cookie(site, page, cookie)
    page.goto(site.url + path)
    expect(page.get_by_text("Nothing can tell you")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Turn on push").tap()
    expect(page.get_by_text("Push is on for this device.")).to_be_visible()
    expect(page.get_by_text("Nothing can tell you")).to_have_count(0)

    site.call(lead_to, endpoint)
    page.goto(f"{site.url}/accounts/notices/")
    assert_accessible(page)
    page.get_by_role("button", name="Send a test").press("Enter")
    expect(page.get_by_text("A test is on its way")).to_be_visible()
    wait_until(lambda: push_service.received, seconds=60)
    site.call(propose_to_abandon)
    wait_until(lambda: len(push_service.received) == 2, seconds=120)

    page.goto(f"{site.url}/rules/")
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("1") and registrations)
    to = {"origin": site.url, "registrationId": registrations[0]["registrationId"]}
    expected = [
        ["Push works", "/accounts/notices/"],
        ["Ben proposes to abandon the match", path],
        ["Stammtisch", "/"],
    ]
    worker = page.context.service_workers[-1]
    worker.evaluate(NOTE_WHAT_IS_SHOWN)
    for data in [*(push.plain for push in push_service.received), "not JSON"]:
        devtools.send("ServiceWorker.deliverPushMessage", to | {"data": data})
    wait_until(lambda: sorted(worker.evaluate("shown")) == sorted(expected))


def test_a_browser_without_push_is_told_what_it_needs(site, new_page):
    page = new_page("phone", allow_errors=ABORTS)
    page.add_init_script("delete window.Notification")
    add_cookie(site, page, site.call(a_guests_slow_match)[1])
    page.goto(site.url)
    page.get_by_role("button", name="Turn on push").tap()
    expect(page.get_by_text("This browser has not turned push on.")).to_be_visible()
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
