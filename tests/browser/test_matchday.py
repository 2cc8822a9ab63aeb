"""What a matchday's pages need a browser for: taps that save, live changes and the minus key."""

from playwright.sync_api import expect

from tests.browser.matchdays import open_matchday
from tests.support.browser import assert_accessible


def test_a_matchday_goes_from_check_in_to_scores_on_two_phones(site, new_page):
    olga, anna = open_matchday(site, new_page)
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
