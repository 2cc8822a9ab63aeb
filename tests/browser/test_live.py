"""What live pages ask of the server, and when. Their clocks stand still, so none of them polls."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.live import is_refresh, reload_counting_events, wait_for_events
from tests.browser.matchdays import open_matchday
from tests.browser.matches import ABORTS, gather_players
from tests.browser.zaxo import lay_any_tile, start_match


def stop_the_clock(page):
    """Returns a function that sets it to so many seconds later."""
    start = datetime.now(UTC)
    page.clock.set_fixed_time(start)
    return lambda seconds: page.clock.set_fixed_time(start + timedelta(seconds=seconds))


def note_requests(page):
    """Returns a function that lists what htmx has sent since, by the last part of each path."""
    page.evaluate(
        """() => {
          window.sent = [];
          addEventListener("htmx:beforeSend", ({detail}) => sent.push(detail.pathInfo.requestPath));
        }"""
    )
    return lambda: [path.split("/")[-2] for path in page.evaluate("sent")]


def test_a_move_costs_the_mover_one_request_and_each_other_page_one(site, new_page):
    anna, ben = tables = start_match(site, new_page)
    match_id = anna.page.url.split("/")[-2]
    for table in tables:
        stop_the_clock(table.page)
        reload_counting_events(table.page)
    annas, bens = (note_requests(table.page) for table in tables)

    lay_any_tile(anna)
    lay_any_tile(ben)
    expect(anna.tiles).to_have_count(2)
    assert annas() == ["play", match_id]
    assert bens() == [match_id, "play"]


def test_a_page_keeps_away_for_as_long_as_a_503_asks(site, new_page):
    anna, ben = gather_players(site, new_page, "zaxo", ["phone"] * 2, allow_errors=(*ABORTS, "503"))
    move_clock_to = stop_the_clock(ben)
    reload_counting_events(ben)
    sent = note_requests(ben)
    busy = {"status": 503, "headers": {"Retry-After": "9"}}
    ben.route(is_refresh, lambda route: route.fulfill(**busy), times=1)
    ben.evaluate("htmx.trigger('#table', 'refresh')")
    expect(ben.get_by_text("Connection lost")).to_be_visible()

    move_clock_to(8)
    anna.get_by_role("button", name="I am ready").click()
    wait_for_events(ben, 2)
    assert len(sent()) == 1
    move_clock_to(18)
    expect(ben.get_by_text("not ready yet")).to_have_count(1)
    expect(ben.get_by_text("Connection lost")).to_be_hidden()


def test_an_entrant_asks_once_for_many_check_ins_and_within_a_second_for_the_draw(site, new_page):
    olga, anna = open_matchday(site, new_page)
    olga.get_by_role("link", name="Run this matchday").click()
    move_clock_to = stop_the_clock(anna)
    reload_counting_events(anna)
    sent = note_requests(anna)

    for heard, name in enumerate(["Anna", "Ben", "Cem", "Dora"], start=2):
        olga.get_by_role("button", name=name).click()
        wait_for_events(anna, heard)
    assert sent() == []
    move_clock_to(10)
    expect(anna.get_by_text("Dora")).to_be_visible()
    assert len(sent()) == 1

    olga.get_by_role("button", name="Draw the tables").click()
    olga.get_by_role("button", name="Publish the draw").click()
    anna.wait_for_function("() => window.draws")
    move_clock_to(11)
    expect(anna.get_by_role("button", name="I am ready")).to_be_visible()


def test_the_lobby_polls_on_after_the_pause_that_a_503_asks_for(site, new_page):
    page = new_page(allow_errors=("503",))
    start = datetime.now(UTC)
    page.clock.install(time=start)
    page.clock.pause_at(start + timedelta(hours=1))
    page.goto(f"{site.url}/lobby/")
    sent = note_requests(page)
    busy = {"status": 503, "headers": {"Retry-After": "30"}}
    page.route("**/lobby/?*", lambda route: route.fulfill(**busy), times=1)
    with page.expect_response("**/lobby/?*"):
        page.clock.fast_forward(5000)
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.clock.fast_forward(30_000)
    assert sent() == ["lobby"]
    page.clock.fast_forward(35_000)
    assert sent() == ["lobby", "lobby"]
