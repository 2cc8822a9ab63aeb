"""A player with slow matches: the home page, Zaxo's news, and guesses in Chaos."""

from playwright.sync_api import expect

from games.models import Match
from tests.browser.chaos import Table
from tests.browser.matches import ABORTS
from tests.support.browser import assert_accessible
from tests.support.matches import play, started_match


def start_slow_matches(match_id):
    anna = Match.objects.get(pk=match_id).host
    terms = {"clock_kind": "correspondence", "turn_seconds": 86400}
    started_match(anna, "Ben", game="chaos", **terms)
    zaxo = started_match(anna, "Cleo", "Dirk", **terms)
    for _ in range(3):  # Too few tiles for anybody to win.
        play(zaxo)


def test_from_the_home_page_to_guesses_by_touch_and_keyboard(site, new_page):
    page = new_page("phone", allow_errors=ABORTS)
    page.goto(site.url)
    page.get_by_role("button", name="Play Zaxo against a bot").click()
    page.wait_for_url("**/matches/**")
    match_id = page.url.split("/")[-2]
    page.goto(site.url)
    site.call(start_slow_matches, match_id)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".glance")).to_have_count(3)
    assert_accessible(page)

    page.get_by_role("link", name="Zaxo with Cleo").click()
    page.get_by_text("Since your turn: 2").tap()
    expect(page.locator("#zx-missed li").first).to_contain_text("Cleo laid a tile")
    assert_accessible(page)

    page.goto(site.url)
    page.get_by_role("link", name="Chaos with Ben").click()
    table = Table(page)
    table.hurry()
    table.button("Guess").tap()
    table.button("green").tap()
    table.square("b1").tap()
    expect(table.square("b1")).to_have_accessible_name(
        "b1, red piece, green goal, your guess: green"
    )
    table.square("c1").focus()
    table.press("2")
    expect(page.locator(".ch-guessed")).to_have_count(2)
    expect(table.square("c1")).to_be_focused()
    assert_accessible(page)
    table.press("Enter")
    expect(page.locator(".ch-guessed.ch-side2")).to_have_count(2)
    table.press("Enter")
    expect(page.locator(".ch-guessed")).to_have_count(1)
    table.button("Done").tap()
    table.play(1, "b1-b2")
    expect(table.square("b2")).to_have_attribute("data-guess", "2")
