"""An organiser splits a league and changes the placing, on a phone and by keyboard."""

from playwright.sync_api import expect

from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.leagues import make_league, organiser_of


def plan_league():
    league = make_league(8)
    return league.id, session_cookie(organiser_of(league.club))


def test_a_league_is_split_in_two_and_a_player_is_moved_by_keyboard(site, new_page):
    league_id, cookie = site.call(plan_league)
    page = new_page("phone")
    add_cookie(site, page, cookie)
    page.goto(f"{site.url}/leagues/{league_id}/desk/")
    page.get_by_role("link", name="Split into divisions").click()
    page.get_by_role("button", name="Split into divisions").click()
    top = page.locator(".placing").first.get_by_role("listitem")
    expect(top).to_have_count(4)
    expect(top.first).to_be_in_viewport()

    row = page.get_by_role("listitem").filter(has_text="Player 06")
    row.get_by_role("button", name="Up").press("Enter")
    expect(top).to_have_count(5)
    expect(row).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(top).to_have_count(4)

    days_between = page.get_by_label("Days between seasons")
    expect(days_between).to_be_hidden()
    page.get_by_label("Seasons follow by themselves").check()
    expect(days_between).to_be_visible()
