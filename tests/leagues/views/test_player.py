from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.services.seats import resign
from leagues.services import tables
from leagues.services.leagues import close_season
from leagues.views.player import PAGE_SIZE
from tests.support.leagues import (
    entry_of,
    make_club,
    make_league,
    make_member,
    organiser_of,
    play_matchday,
)
from tests.support.matches import make_user, seat_at, started_match
from tests.support.ratings import paper_result, settle_ratings

pytestmark = pytest.mark.django_db


def page_of(user):
    return reverse("leagues:player", args=[user.public_id])


def listed(response):
    return [seat.match for seat in response.context["results"]]


def records(response):
    return [
        (row["name"], row["ahead"], row["level"], row["behind"])
        for row in response.context["opponents"]
    ]


def test_the_page_shows_the_rating_and_the_latest_result_first(client):
    anna, ben = make_user("<i>Anna</i>"), make_user("<i>Ben</i>")
    first, second = paper_result(anna, ben), paper_result(ben, anna)
    running = started_match(anna, ben)
    settle_ratings()
    client.force_login(anna)
    response = client.get(page_of(anna))
    assert listed(response) == [running, second, first]
    assert f'"rating-number">{anna.ratings.last().after.number}<' in response.text
    for part in ("2 rated matches", ">provisional<", "+105", first.get_absolute_url()):
        assert part in response.text
    assert "<i>" not in response.text


def test_head_to_head_compares_places_and_leads_to_its_matches(client):
    anna, ben, cleo = map(make_user, ["Anna", "Ben", "Cleo"])
    together = paper_result(anna, ben, cleo, places=[2, 2, 1], public=True)
    paper_result(anna, ben, public=True)
    paper_result(anna, ben, public=True)
    paper_result(ben, cleo, public=True)
    response = client.get(page_of(anna))
    assert records(response) == [("Ben", 2, 1, 0), ("Cleo", 0, 0, 1)]
    against = reverse("leagues:player_against", args=[anna.public_id, cleo.public_id])
    assert against in response.text
    assert listed(client.get(against)) == [together]


def test_a_private_match_shows_only_to_those_who_played_in_it(client):
    anna, ben, cleo = map(make_user, ["Anna", "Ben", "Cleo"])
    with_ben, with_cleo = paper_result(anna, ben), paper_result(anna, cleo)
    response = client.get(page_of(anna))
    assert listed(response) == records(response) == []

    client.force_login(ben)
    response = client.get(page_of(anna))
    assert (listed(response), records(response)) == ([with_ben], [("Ben", 1, 0, 0)])
    assert str(with_cleo.id) not in response.text
    against = reverse("leagues:player_against", args=[anna.public_id, cleo.public_id])
    assert listed(client.get(against)) == []


@pytest.mark.parametrize("is_public", [False, True])
def test_a_leagues_matches_show_to_those_who_may_see_its_club(client, is_public):
    club = make_club(is_public=is_public)
    league = make_league(["Anna", "Ben", "Cleo", "Dirk"], club=club)
    match = play_matchday(league, 1).tables.get().match
    gone = make_member(club, "Gus", left_at=league.created_at)
    for visitor, sees in [
        (None, is_public),
        (organiser_of(club), True),
        (make_member(club, "Mia").user, True),
        (gone.user, is_public),
        (make_user("Sam"), is_public),
        (organiser_of(make_club("Other")), is_public),
    ]:
        if visitor:
            client.force_login(visitor)
        text = client.get(page_of(entry_of(league, "Anna").member.user)).text
        for secret in (str(match.id), str(league.id), league.name, club.name, "Cleo"):
            assert (secret in text) is sees, (visitor, secret)


def test_a_rating_shows_only_to_those_who_may_see_every_club_match_behind_it(client):
    league = make_league(["Anna", "Ben"], table_size=2)
    anna, sam = entry_of(league, "Anna").member.user, make_user("Sam")
    play_matchday(league, 1)
    in_public = paper_result(anna, sam, public=True)
    settle_ratings()
    numbers = [f">{rating.after.number}<" for rating in anna.ratings.all()]
    for visitor, sees in [
        (None, False),
        (sam, False),
        (anna, True),
        (organiser_of(league.club), True),
    ]:
        if visitor:
            client.force_login(visitor)
        response = client.get(page_of(anna))
        assert in_public in listed(response)
        assert "unrated</small>" not in response.text
        for part in (*numbers, "2 rated matches", "<polyline"):
            assert (part in response.text) is sees, (visitor, part)


def test_playing_in_a_private_club_changes_nothing_on_the_page_that_a_stranger_gets(client):
    league = make_league(["Anna", "Ben"], table_size=2)
    page = page_of(entry_of(league, "Anna").member.user)

    def main():
        settle_ratings()
        return client.get(page).text.partition("<main")[2].partition("</main>")[0]

    before = main()
    play_matchday(league, 1)
    assert "no rating to show" in before
    assert main() == before


def test_a_rating_from_public_play_shows_beside_a_private_one_in_another_game(client):
    league = make_league(["Anna", "Ben"], table_size=2)
    anna = entry_of(league, "Anna").member.user
    play_matchday(league, 1)
    resign(seat=seat_at(started_match(anna, "Sam", game="chaos"), 1))
    settle_ratings()
    assert [each.game_name for each in client.get(page_of(anna)).context["ratings"]] == ["Chaos"]


def test_a_closed_league_shows_the_final_place_and_follows_a_correction(client):
    league = make_league(["Anna", "Ben"], table_size=2, agreed_matchdays=1)
    table = play_matchday(league, 1).tables.get()
    client.force_login(organiser_of(league.club))
    page = page_of(entry_of(league, "Ben").member.user)

    def place():
        settle_ratings()
        return client.get(page).context["finishes"][0].place

    assert place() is None
    close_season(league=league)
    assert place() == 2
    swapped = [seat.total for seat in table.match.seats.reverse()]
    tables.enter_scores(table=table, rounds=[swapped])
    assert place() == 1
    assert "champion" in client.get(page).text


def test_results_are_paged_and_queries_do_not_grow_with_them(client):
    anna = make_user()
    client.force_login(anna)
    counts = []
    for more in (1, PAGE_SIZE + 1):
        for _ in range(more):
            paper_result(anna, make_user("Ben"))
        club = make_club(organiser=anna)
        make_league(0, club=club).entries.create(member=club.members.get())
        settle_ratings()
        with CaptureQueriesContext(connection) as queries:
            client.get(page_of(anna))
        counts.append(len(queries))
    assert counts[0] == counts[1]
    last = client.get(page_of(anna), {"results": 2, "opponents": 99})
    assert len(listed(last)) == len(records(last)) == 2
    assert len(listed(client.get(page_of(anna), {"results": "x"}))) == PAGE_SIZE


def test_an_unknown_player_is_not_found(client):
    assert client.get(reverse("leagues:player", args=[uuid4()])).status_code == 404


def test_the_settings_and_a_score_sheet_link_to_the_page(client):
    anna, ben = make_user(), make_user("Ben")
    client.force_login(anna)
    assert page_of(anna) in client.get(reverse("accounts:settings")).text
    assert page_of(ben) in client.get(paper_result(anna, ben).get_absolute_url()).text
    assert page_of(ben) in client.get(started_match(anna, ben).get_absolute_url()).text
