"""What a matchday's pages need a browser for: taps that save, live changes and the minus key."""

from playwright.sync_api import expect

from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.leagues import organiser_of
from tests.support.matchdays import live_league


def set_up_matchday():
    league = live_league(["Anna", "Ben", "Cem", "Dora"], table_size=2)
    users = organiser_of(league.club), league.club.members.get(name="Anna").user
    return league.matchdays.first().get_absolute_url(), [session_cookie(user) for user in users]


def test_a_matchday_goes_from_check_in_to_scores_on_two_phones(site, new_page):
    path, cookies = site.call(set_up_matchday)
    olga, anna = new_page("phone"), new_page("phone")
    for page, cookie in zip((olga, anna), cookies, strict=True):
        add_cookie(site, page, cookie)
        page.goto(site.url + path)

    olga.get_by_role("link", name="Run this matchday").click()
    anna.get_by_role("button", name="I am here").click()
    expect(olga.get_by_role("button", name="Anna", pressed=True)).to_be_visible()
    for name in "Ben", "Cem", "Dora":
        olga.get_by_role("button", name=name).click()
        expect(olga.get_by_role("button", name=name, pressed=True)).to_be_visible()
    assert_accessible(olga)

    olga.get_by_role("button", name="Draw the tables").click()
    others = olga.locator("section", has_text="Table").filter(has_not_text="Anna")
    others.get_by_role("button", name="Play in person").click()
    expect(olga.get_by_role("button", name="Play online")).to_be_visible()
    olga.get_by_role("button", name="Publish the draw").click()
    expect(anna.get_by_role("button", name="I am ready")).to_be_visible()
    expect(olga.get_by_role("timer")).to_contain_text("4:")

    olga.get_by_role("link", name="Enter scores").click()
    olga.get_by_role("textbox").first.fill("30")
    olga.get_by_role("button", name="Change the sign").last.tap()
    olga.keyboard.type("4")
    assert_accessible(olga)
    olga.get_by_role("button", name="Save the scores").click()
    expect(olga.get_by_text("\N{MINUS SIGN}4")).to_be_visible()
