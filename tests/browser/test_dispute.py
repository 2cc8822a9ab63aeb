"""A dispute from beginning to end, with the player on a phone and the arbiter at a desk."""

from datetime import timedelta

from playwright.sync_api import expect

from games.services.locking import locked_match
from tests.browser.matches import ABORTS
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.leagues import open_matchday, organiser_of
from tests.support.matchdays import live_league
from tests.support.matches import all_ready, seat_at

REASON = "The connection was lost through no fault of the player."


def set_up_match():
    league = live_league(["Anna", "Ben"], scoring="places", turn_seconds=600, timeout_limit=1)
    match = open_matchday(league, 1).tables.get().match
    all_ready(match)
    players = [seat_at(match, position).player for position in (0, 1)]
    cookies = [session_cookie(user) for user in (players[0], organiser_of(league.club))]
    paths = [match.get_absolute_url(), league.get_absolute_url()]
    return match.id, paths, [player.name for player in players], cookies


def run_down_the_clock(match_id):
    """Only the wait is cut short. The server's own sweep finds the time-out and makes the move."""
    with locked_match(match_id) as locked:
        clock = locked.match.clock
        locked.match.clock = clock.restarted(clock.phase, timedelta(milliseconds=100))


def test_a_time_out_is_disputed_and_ruled_on_and_the_standings_follow(site, new_page):
    match_id, paths, (loser, winner), cookies = site.call(set_up_match)
    match_url, league_url = (site.url + path for path in paths)
    player, arbiter = new_page("phone", allow_errors=ABORTS), new_page(allow_errors=ABORTS)
    for page, cookie in zip((player, arbiter), cookies, strict=True):
        add_cookie(site, page, cookie)

    player.goto(match_url)
    site.call(run_down_the_clock, match_id)
    player.get_by_role("link", name="Dispute the result").tap()
    time_out = player.get_by_role("option", name="Your time-out").get_attribute("value")
    player.get_by_label("What is it about?").select_option(time_out)
    player.get_by_label("Lost connection or time-out").check()
    player.get_by_label("What happened").fill("My train went into a tunnel.")
    assert_accessible(player)
    player.get_by_role("button", name="Raise the dispute").tap()
    expect(player.get_by_role("heading", name="Who hears it")).to_be_visible()
    assert_accessible(player)

    arbiter.goto(league_url)
    provisional = arbiter.get_by_text("provisional until an arbiter has")
    winners_row = arbiter.get_by_role("region", name="Standings").get_by_role("row", name=winner)
    expect(provisional).to_be_visible()
    expect(winners_row).to_contain_text("disputed")
    points_before = winners_row.get_by_role("cell").nth(1).inner_text()

    arbiter.get_by_role("link", name="waits on your arbiter’s desk").click()
    expect(arbiter.get_by_role("cell", name=loser, exact=True)).to_be_visible()
    assert_accessible(arbiter)
    arbiter.get_by_role("table").get_by_role("link", name="lost connection").click()
    expect(arbiter.get_by_text("My train went into a tunnel.")).to_be_visible()
    assert_accessible(arbiter)
    arbiter.get_by_role("link", name="Lift a forfeit").click()
    arbiter.get_by_label("Reason").fill(REASON)
    arbiter.get_by_role("button", name="Show the effect").click()
    preview = arbiter.get_by_role("table", name="Standings").get_by_role("row", name=winner)
    expect(preview.get_by_role("cell").first).to_contain_text(points_before)
    assert_accessible(arbiter)
    arbiter.get_by_role("button", name="Confirm the ruling").click()
    expect(arbiter.get_by_role("link", name="Reverse")).to_be_visible()

    arbiter.goto(league_url)
    assert float(points_before) > 0
    expect(winners_row.get_by_role("cell").nth(1)).to_have_text("0")
    expect(provisional).to_be_hidden()

    player.goto(match_url)
    rulings = player.get_by_role("group", name="What arbiters did")
    expect(rulings).to_be_visible()
    expect(rulings).to_contain_text(f"The forfeit of {loser} is lifted.")
    expect(rulings).to_contain_text(REASON)
    expect(player.get_by_role("button", name="Play on")).to_be_visible()
    assert_accessible(player)
