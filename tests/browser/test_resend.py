"""What a reader has confirmed arrives, and once, whatever happens on the way."""

from playwright.sync_api import expect

from games.models import Match, Move
from tests.browser import chaos, zaxo
from tests.browser.matchdays import open_matchday
from tests.browser.matches import ABORTS
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.matches import seat_at, started_match

FAILURES = (*ABORTS, "htmx:sendError", "net::ERR_", "503")
PLAY = "**/play/"


def set_up_match(terms):
    match = started_match(**terms)
    return match.get_absolute_url(), session_cookie(seat_at(match, 0).player)


def sit_down(site, new_page, **terms):
    """The first player's phone. The other player never moves."""
    path, cookie = site.call(set_up_match, terms)
    page = new_page("phone", allow_errors=FAILURES)
    add_cookie(site, page, cookie)
    page.goto(site.url + path)
    return page


def moves_by_players(match_id):
    moves = Match.objects.get(pk=match_id).moves.filter(source=Move.Source.PLAYER)
    return [move.action for move in moves]


def stored_moves(site, page):
    return site.call(moves_by_players, page.url.split("/")[-2])


def confirm_a_tile(table):
    """Returns the action."""
    table.page.locator("[data-cell]").first.click()
    table.lit_tiles.first.click()
    action = table.page.locator("#zx-action").input_value()
    table.submit.click()
    return action


def unsent(page):
    return page.get_by_role("alert").filter(has_text="Not sent yet")


def lose_answer(route):
    route.fetch()
    route.abort()


def test_a_move_confirmed_offline_says_so_stays_as_it_is_and_arrives(site, new_page):
    page = sit_down(site, new_page)
    table = zaxo.Table(page)
    board = table.svg.bounding_box()
    page.context.set_offline(True)
    action = confirm_a_tile(table)
    expect(unsent(page)).to_be_in_viewport(ratio=1)
    assert table.svg.bounding_box() == board
    assert_accessible(page)

    page.locator("[data-tile][aria-pressed=false]").first.click()
    table.submit.click()
    expect(page.locator("#zx-action")).to_have_value(action)
    page.context.set_offline(False)
    expect(table.tiles).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert stored_moves(site, page) == [action]


def test_a_move_that_meets_a_503_and_then_loses_its_answer_is_played_once(site, new_page):
    page = sit_down(site, new_page, game="chaos")
    table = chaos.Table(page)
    table.hurry()
    page.route(PLAY, lose_answer, times=1)
    busy = {"status": 503, "headers": {"Retry-After": "600"}}
    page.route(PLAY, lambda route: route.fulfill(**busy), times=1)
    with page.expect_response(lambda answer: answer.url.endswith("/play/") and answer.ok):
        table.compose("b1-b2")
        table.submit.click()
    table.wait_for(1)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert stored_moves(site, page) == ["b1-b2"]


def test_a_move_outlasts_a_reload(site, new_page):
    page = sit_down(site, new_page)
    table = zaxo.Table(page)
    page.route(PLAY, lambda route: route.abort())
    action = confirm_a_tile(table)
    expect(unsent(page)).to_be_visible()
    page.reload()
    expect(unsent(page)).to_be_visible()
    page.unroute(PLAY)
    expect(table.tiles).to_have_count(1)
    assert stored_moves(site, page) == [action]


def test_a_move_outlasts_a_restart_of_the_server(new_site, new_page):
    site = new_site()
    site.start()
    page = sit_down(site, new_page)
    table = zaxo.Table(page)
    table.wait_for_turn()
    site.kill()
    action = confirm_a_tile(table)
    expect(unsent(page)).to_be_visible()
    site.start()
    expect(table.tiles).to_have_count(1)
    assert stored_moves(site, page) == [action]


def test_guesses_and_the_opening_of_a_turn_made_offline_arrive_in_order(site, new_page):
    terms = {"clock_kind": "sealed", "turn_seconds": 120, "arrive_seconds": 86400}
    page = sit_down(site, new_page, game="chaos", **terms)
    table = chaos.Table(page)
    table.hurry()
    page.context.set_offline(True)
    for square, key in [("b1", "1"), ("c1", "2"), ("b1", "3")]:
        table.square(square).focus()
        table.press(key)
    table.button("Open my turn").click()
    expect(unsent(page)).to_be_visible()

    page.context.set_offline(False)
    expect(table.submit).to_be_visible()
    expect(page.locator(".ch-guessed")).to_have_count(2)
    expect(table.square("b1")).to_have_attribute("data-guess", "2")
    expect(table.square("c1")).to_have_attribute("data-guess", "1")
    expect(unsent(page)).to_be_hidden()


def test_ticks_made_offline_all_arrive_in_order(site, new_page):
    olga, _ = open_matchday(site, new_page, allow_errors=FAILURES)
    olga.get_by_role("link", name="Run this matchday").click()
    ticks = olga.locator(".tick")
    expect(ticks).to_have_count(4)
    olga.context.set_offline(True)
    for name in "Anna", "Ben", "Dora":
        olga.get_by_role("button", name=name).click()
    olga.get_by_role("button", name="Excuse").last.click()
    olga.evaluate("htmx.trigger('[data-stream]', 'refresh')")
    expect(unsent(olga)).to_be_in_viewport(ratio=1)
    expect(olga.locator("[data-unsent]")).to_have_count(4)

    olga.route("**/tick/", lose_answer, times=1)
    olga.context.set_offline(False)
    expect(olga.get_by_role("button", pressed=True)).to_have_text(["Anna", "Ben"])
    expect(olga.get_by_role("listitem").filter(has_text="Dora")).to_contain_text("excused")
    expect(olga.locator("[data-unsent]")).to_have_count(0)
    expect(unsent(olga)).to_be_hidden()
