"""A stranger finds opponents, and learns from a review."""

from playwright.sync_api import expect

from tests.browser.matches import ABORTS
from tests.browser.zaxo import Table
from tests.support.browser import assert_accessible
from tests.support.matches import make_user, waiting_match
from tests.support.missed_wins import round_with_a_missed_win
from tests.support.seeks import USUAL, seek


def others_come():
    for name in "Ben", "Cleo":
        seek(make_user(name))
    waiting_match("Dora", None, public=True, **USUAL)
    waiting_match("Emil", None, game="chaos", public=True)


def test_two_taps_bring_three_slow_matches(new_site, new_page):
    site = new_site().start()
    page = new_page("phone", allow_errors=ABORTS)
    page.goto(site.url)
    page.get_by_role("link", name="Lobby").tap()
    page.get_by_role("button", name="Find me opponents").tap()
    expect(page.get_by_text("Running: 0 of 3.")).to_be_visible()
    assert_accessible(page)
    site.call(others_come)
    expect(page.get_by_text("Running: 3 of 3.")).to_be_visible(timeout=90_000)
    join = page.get_by_role("button", name="Join")
    expect(join).to_have_count(1)
    page.get_by_label("Pace").select_option("slow")
    expect(join).to_have_count(0)


def test_a_slow_match_starts_at_one_round_and_says_how_long_it_takes(site, new_page):
    page = new_page(allow_errors=ABORTS)
    page.goto(f"{site.url}/new/")
    page.get_by_label("Correspondence").check()
    expect(page.get_by_label("Rounds")).to_have_value("1")
    expect(page.locator("#length")).to_contain_text("about 70 turns. That is 18 days")
    page.get_by_label("Rounds").fill("2")
    page.get_by_label("Sealed").check()
    expect(page.locator("#length")).to_contain_text("about 140 turns. That is 105 days")


def test_a_seek_on_other_terms_says_how_long_a_match_takes(new_site, new_page):
    site = new_site().start()
    page = new_page("phone", allow_errors=ABORTS)
    page.goto(f"{site.url}/seeks/")
    page.get_by_label("Game").select_option("chaos")
    expect(page.locator("#length")).to_contain_text("about 120 turns")
    page.get_by_label("Matches at a time").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Running: 0 of 2.")).to_be_visible()


def a_missed_win():
    match, step, win, quiet = round_with_a_missed_win()
    return f"{match.get_absolute_url()}rounds/1/?move={step}", win, quiet


def test_a_missed_win_is_found_on_the_board(site, new_page):
    path, win, quiet = site.call(a_missed_win)
    page = new_page("phone", allow_errors=ABORTS)
    page.goto(site.url + path)
    link = page.get_by_role("link", name="Try it yourself")
    link.tap()
    table = Table(page)
    for action, answer in (quiet, "does not win"), (win, "That wins"):
        table.compose(action)
        table.submit.click()
        expect(page.get_by_text(answer)).to_be_visible()
        assert_accessible(page)
    page.get_by_role("link", name="Back to the review").tap()
    expect(link).to_be_visible()
