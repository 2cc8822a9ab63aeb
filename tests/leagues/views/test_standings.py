import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import User
from games.models import Match, Seat
from leagues.models import Attendance, Entry, Matchday, Member, Table
from leagues.selectors.standings import standings_of
from leagues.services import dates, entries, tables
from leagues.services.leagues import close_season
from tests.games.api.callers import Caller, detail
from tests.support.leagues import (
    day,
    entry_of,
    make_club,
    make_league,
    open_matchday,
    organiser_of,
    play_matchday,
)
from tests.support.matches import make_user

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


@pytest.fixture
def league():
    league = make_league(["Anna", "<b>Ben", "Cleo", "Dirk"])
    play_matchday(league, 1, absent=["Dirk"])
    league.refresh_from_db()
    return league


def url(name, league, *args):
    return reverse(f"leagues:{name}", args=[league.id, *args])


def points_of(league, **options):
    return {row.name: row.points for row in standings_of(league, **options).rows}


def crowd(size):
    """A league after one matchday at tables of two, stored in bulk."""
    league = make_league(0, club=make_club(is_public=True))
    matchday = day(league, 1)
    league.matchdays.filter(number=1).update(status=Matchday.Status.COMPLETE)
    terms = {"players": 2, "agreed_rounds": 1, "turn_seconds": 60, "timeout_limit": 1}
    matches = [Match(game="zaxo", status="finished", **terms) for _ in range(size // 2)]
    halves = [Table(matchday=matchday, number=n, match=match) for n, match in enumerate(matches)]
    users = [User(username=uuid4().hex) for _ in range(size)]
    members = [Member(club=league.club, user=user, name=f"P{n}") for n, user in enumerate(users)]
    entered = [Entry(league=league, member=member) for member in members]
    seats = [
        Seat(match=matches[n // 2], position=n % 2, player=user, total=-n, place=n % 2 + 1)
        for n, user in enumerate(users)
    ]
    seated = [
        Attendance(matchday=matchday, entry=entry, status="present", seat=seat)
        for entry, seat in zip(entered, seats, strict=True)
    ]
    for batch in (matches, halves, users, members, entered, seats, seated):
        type(batch[0]).objects.bulk_create(batch)
    return league, entered[-1]


def test_standings_count_the_matchdays_that_are_asked_for_and_none_that_is_cancelled(league):
    first = {"Anna": 30, "<b>Ben": -2, "Cleo": -4, "Dirk": -4}
    play_matchday(league, 2)
    assert points_of(league) == {"Anna": 60, "<b>Ben": -4, "Cleo": -8, "Dirk": -10}
    assert points_of(league, matchdays=[1]) == first
    dates.cancel_matchday(matchday=day(league, 2))
    assert points_of(league) == first


def test_a_table_that_is_playing_is_pending_and_a_bye_once_it_ends_without_a_result(client, league):
    table = open_matchday(league, 2).tables.get()
    client.force_login(organiser_of(league.club))
    assert client.get(url("league", league)).text.count("1 result to come") == 4
    tables.let_stand(table=table)
    assert points_of(league)["Anna"] == 60


def test_a_withdrawn_entrant_keeps_their_row_below_the_others(league):
    entries.withdraw(entry=entry_of(league, "Anna"))
    last = standings_of(league).rows[-1]
    assert (last.name, last.place, last.points, last.withdrawn) == ("Anna", 4, 30, True)


@pytest.mark.parametrize("is_public", [True, False])
def test_only_members_see_a_private_clubs_standings(client, league, is_public):
    league.club.is_public = is_public
    league.club.save()
    entry = entry_of(league, "Anna")
    names = ["league", "chart", "projector", "standings_csv", "standings_xlsx"]
    paths = [*(url(name, league) for name in names), url("breakdown", league, entry.pk)]
    outside = 200 if is_public else 404
    assert {client.get(path).status_code for path in paths} == {outside}
    for user, status in [
        (organiser_of(league.club), 200),
        (entry.member.user, 200),
        (make_user("Stranger"), outside),
        (organiser_of(make_club("Other", organiser=make_user("Otto"))), outside),
    ]:
        client.force_login(user)
        for path in paths:
            response = client.get(path)
            assert response.status_code == status
            assert "html" not in response["Content-Type"] or "<b>Ben" not in response.text
        assert Caller(user).get(f"/leagues/{league.id}/standings").status_code == status


def test_the_page_marks_ones_own_row_and_the_deciding_tie_break_and_links_figures(client, league):
    cleo = entry_of(league, "Cleo")
    client.force_login(cleo.member.user)
    page = client.get(url("league", league)).text
    own = re.search(r'<tr aria-current="true">.*?</tr>', page, re.DOTALL)[0]
    match = Match.objects.get().get_absolute_url()
    assert "Cleo" in own
    assert match in own
    assert f'class="parted" href="{url("breakdown", league, cleo.pk)}"' in " ".join(own.split())
    assert "Opponents 18" in own
    assert '<span class="deciding">18' in page
    assert match in client.get(url("breakdown", league, cleo.pk)).text


def test_an_entry_of_another_league_has_no_breakdown(client, league):
    other = make_league(["Emil"], club=league.club)
    client.force_login(organiser_of(league.club))
    assert client.get(url("breakdown", league, entry_of(other, "Emil").pk)).status_code == 404
    assert "first result" in client.get(url("chart", other)).text
    assert "Emil" in client.get(url("league", other)).text


@pytest.mark.parametrize("name", ["league", "projector"])
def test_a_current_page_gets_204_and_a_stale_one_its_fragment(client, league, name):
    client.force_login(organiser_of(league.club))
    seen = {"seen": league.revision}
    assert client.get(url(name, league), seen, headers=HTMX).status_code == 204
    close_season(league=league)
    fragment = client.get(url(name, league), seen, headers=HTMX).text
    assert re.search(r"Champion.*?<bdi>(\w+)", fragment, re.DOTALL)[1] == "Anna"
    assert "<html" not in fragment


def test_pages_make_as_many_queries_for_1000_entrants_as_for_10(client):
    def queries(size):
        league, last = crowd(size)
        client.force_login(last.member.user)
        counts = []
        for path in [
            *(url(name, league) for name in ("league", "chart", "projector", "standings_csv")),
            url("breakdown", league, last.pk),
        ]:
            with CaptureQueriesContext(connection) as made:
                assert f"P{size - 1}" in client.get(path).text or "projector" in path
            counts.append(len(made))
        return counts

    assert queries(10) == queries(1000)


def test_a_long_table_is_paged_and_can_be_searched(client):
    league, _ = crowd(60)

    def names(**query):
        return [row.name for row in client.get(url("league", league), query).context["rows"]]

    assert names(page=2) == [f"P{n}" for n in range(50, 60)]
    assert names(name="p57") == ["P57"]
    assert len(names(page="x")) == 50


def test_the_projector_turns_its_pages_and_starts_again(client):
    league, _ = crowd(14)

    def after(page):
        query = {"page": page, "turn": "on", "seen": league.revision}
        return client.get(url("projector", league), query, headers=HTMX).text

    assert "Page 2 of 2" in after(1)
    assert "Page 1 of 2" in after(2)


def test_the_api_answers_the_table(league):
    caller = Caller(organiser_of(league.club))
    first, *_, last = caller.get(f"/leagues/{league.id}/standings").json()["rows"]
    assert (first["name"], first["place"], first["points"]) == ("Anna", 1, 30)
    assert first["tie_breaks"] == {"wins": 1, "share": 94.44, "direct": None, "strength": 1}
    assert first["scores"][0]["match_id"] == str(Match.objects.get().id)
    assert (last["scores"][0]["kind"], last["decided_by"]) == ("absent", "strength")
    assert "league" in detail(caller.get(f"/leagues/{uuid4()}/standings"), 404)
