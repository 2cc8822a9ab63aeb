"""A threat is reported, hidden and answered with a suspension, all on phones."""

from playwright.sync_api import expect

from games.services.chat import say
from tests.browser.matches import ABORTS
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.disputes import administrator
from tests.support.matches import seat_at, started_match
from tests.support.moderation import INSULT, REASON


def set_up_match():
    match = started_match("Anna", "Gustav", turn_seconds=600)
    say(seat=seat_at(match, 1), text=INSULT)
    users = seat_at(match, 1).player, administrator()
    return match.get_absolute_url(), [session_cookie(user) for user in users]


def confirm(page):
    page.get_by_role("button", name="Show the effect").tap()
    expect(page.get_by_role("heading", name="What this would do")).to_be_visible()
    page.wait_for_load_state()
    assert_accessible(page)
    page.get_by_role("button", name="Confirm the ruling").tap()


def test_a_spectator_reports_a_threat_and_an_administrator_stops_its_author(site, new_page):
    path, cookies = site.call(set_up_match)
    spectator, offender, admin = (new_page("phone", allow_errors=ABORTS) for _ in range(3))
    for page, cookie in zip((offender, admin), cookies, strict=True):
        add_cookie(site, page, cookie)

    spectator.goto(site.url + path)
    spectator.locator("#chat summary").tap()
    with spectator.expect_popup() as opened:
        spectator.locator("#chat").get_by_role("link", name="Report").tap()
    report = opened.value
    report.wait_for_load_state()
    expect(report.get_by_text(INSULT)).to_be_visible()
    assert_accessible(report)
    report.get_by_role("button", name="Send the report").tap()
    expect(report.get_by_text("It is in the arbiters’ queue.")).to_be_visible()

    admin.goto(f"{site.url}/admin/disputes/dispute/")
    admin.get_by_role("link", name="Message: Gustav").tap()
    admin.wait_for_url("**/change/")
    assert_accessible(admin)
    admin.get_by_role("link", name="Hide the text").tap()
    admin.get_by_label("Reason").fill(REASON)
    confirm(admin)
    expect(spectator.locator("#chat")).not_to_contain_text("where you live")
    admin.get_by_role("link", name="Suspend the account").tap()
    admin.get_by_label("7 days").check()
    confirm(admin)
    expect(admin.get_by_role("link", name="Reverse")).to_have_count(2)
    admin.go_back()
    expect(admin.get_by_role("heading", name="Suspend the account")).to_be_visible()

    report.reload()
    expect(report.get_by_text("Gustav is suspended until")).to_be_visible()
    offender.goto(site.url + path)
    expect(offender.get_by_text("You have forfeited 1 running match.")).to_be_visible()
    offender.get_by_text("Appeal against the ruling").first.tap()
    offender.get_by_label("Why is the ruling wrong?").first.fill("It was a joke.")
    assert_accessible(offender)
    offender.get_by_role("button", name="Appeal").tap()
    expect(offender.get_by_text("It waits to be heard.")).to_be_visible()
