"""Nobody times out while reading another page.

The others act over HTTP, since without Redis only the server's own process can wake a stream.
"""

import pytest
from playwright.sync_api import expect

from games.models import Match
from games.services import arranged
from leagues.models import League
from tests.browser.matches import ABORTS
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.leagues import make_league, open_matchday, organiser_of
from tests.support.matches import legal_actions, play_round, seat_at, started_match


@pytest.fixture
def page_of(site, new_page):
    def open_page(cookie, size="phone"):
        page = new_page(size, allow_errors=(*ABORTS, "503"))
        add_cookie(site, page, cookie)
        return page

    return open_page


def post(site, page, path, **data):
    token = "t" * 32
    add_cookie(site, page, {"name": "csrftoken", "value": token})
    data["csrfmiddlewaretoken"] = token
    assert page.request.post(site.url + path, form=data, max_redirects=0).status == 302


def new_match(between_rounds=False):
    match = started_match()
    if between_rounds:
        play_round(match)
        arranged.add_time(match_id=match.id, extra=match.turn_time)
    return match.id, [session_cookie(seat.player) for seat in match.seats.all()]


def next_move(match_id):
    match = Match.objects.get(pk=match_id)
    return {"version": match.version, "action": legal_actions(match)[0]}


def move(site, page, match_id):
    post(site, page, f"/matches/{match_id}/play/", **site.call(next_move, match_id))


def published_draw():
    league = make_league(2, clock_kind="live")
    match = open_matchday(league, 1).tables.get().match
    people = [seat_at(match, 0).player, organiser_of(league.club)]
    return league.id, match.get_absolute_url(), [session_cookie(each) for each in people]


def revision_of(league_id):
    return League.objects.get(pk=league_id).revision


def table_in(league_id):
    return Match.objects.get(league_table__matchday__league=league_id).get_absolute_url()


def test_the_review_page_calls_its_reader_to_the_next_round(site, page_of):
    match_id, cookies = site.call(new_match, True)
    anna, ben = map(page_of, cookies)
    anna.goto(f"{site.url}/matches/{match_id}/")
    call = anna.locator("#banner a")
    expect(call).to_have_count(0)
    anna.get_by_role("link", name="See the review").tap()
    expect(call).to_contain_text("Next round")

    for page in (anna, ben):
        post(site, page, f"/matches/{match_id}/ready/")
    move(site, ben, match_id)
    expect(call).to_contain_text("Your turn")
    expect(call.get_by_role("timer")).to_contain_text("1:")
    assert anna.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert_accessible(anna)
    call.tap()
    expect(anna.locator("[data-your-turn]")).to_be_visible()


def test_the_banner_comes_after_a_503_and_goes_with_the_turn(site, page_of):
    match_id, cookies = site.call(new_match)
    anna, ben = (page_of(cookie, "desktop") for cookie in cookies)
    with ben.expect_response("**/banner/*"):
        ben.goto(f"{site.url}/rules/")
    ben.route("**/banner/*", lambda route: route.fulfill(status=503), times=1)
    move(site, anna, match_id)
    call = ben.locator("#banner a")
    expect(call).to_contain_text("Your turn")
    ben.get_by_role("contentinfo").scroll_into_view_if_needed()
    expect(call).to_be_in_viewport()
    move(site, ben, match_id)
    expect(call).to_have_count(0)


def test_after_a_take_back_the_old_table_leads_to_the_new_one(site, page_of):
    league_id, old, cookies = site.call(published_draw)
    player, organiser = map(page_of, cookies)
    with player.expect_response("**/banner/*"):
        player.goto(site.url + old)
    desk = f"/leagues/{league_id}/matchdays/1/desk"
    post(site, organiser, f"{desk}/take-back/", revision=site.call(revision_of, league_id))
    expect(player.get_by_text("takes you to your new table")).to_be_visible()
    for step in ("draw", "publish"):
        post(site, organiser, f"{desk}/{step}/", revision=site.call(revision_of, league_id))
    expect(player).to_have_url(site.url + site.call(table_in, league_id))
    player.goto(site.url + old)
    expect(player.locator("#banner a")).to_contain_text("Your new table is ready")
