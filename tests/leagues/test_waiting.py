from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.notices.waiting import waiting_for
from games.selectors.agreements import Motion
from games.services import agreements, invitations
from leagues.services import attendance, entries, tables
from leagues.tasks import sweep_leagues
from tests.games.api.callers import Caller
from tests.support.disputes import dispute_on
from tests.support.leagues import (
    day,
    entry_of,
    make_league,
    open_matchday,
    organiser_of,
    play_matchday,
)
from tests.support.matchdays import live_league
from tests.support.matches import seat_at, started_match, waiting_match

pytestmark = pytest.mark.django_db
SLOW = {"clock_kind": "correspondence", "turn_seconds": 86400}


def kinds(user):
    return [each.kind for each in waiting_for(user)]


def test_the_home_page_and_the_api_list_all_that_waits_by_urgency(client):
    league = live_league(["Ben"])
    olga = organiser_of(league.club)
    entries.enter(league=league, members=[olga.memberships.get()])
    turn, asked = started_match(olga, "Cleo", **SLOW), started_match("Dora", olga, **SLOW)
    agreements.propose(seat=seat_at(asked, 0), motion=Motion.ABANDON)
    dispute_on(asked)
    kept = waiting_match("Emil", None)
    invitations.invite(seat=seat_at(kept, 1), player=olga, sender=kept.host)
    make_league(0, club=league.club, name="Empty league")

    listed = Caller(olga).get("/me/waiting").json()["waiting"]

    assert [(each["kind"], each["match_id"], each["due"] is None) for each in listed] == [
        ("check_in", None, False),
        ("turn", str(turn.id), False),
        ("proposal", str(asked.id), True),
        ("invitation", str(kept.id), True),
        ("dispute", str(asked.id), True),
        ("organise", None, True),
    ]
    client.force_login(olga)
    page = client.get("/")
    assert [need.url for need, _ in page.context["waiting"]] == [each["url"] for each in listed]
    assert all(client.get(each["url"]).status_code == 200 for each in listed)
    assert "Empty league" in page.text
    assert "You need no account" not in page.text


def test_a_check_in_gives_way_to_the_table():
    league = live_league(["Anna", "Ben"])
    anna = entry_of(league, "Anna").member
    assert kinds(anna.user) == ["check_in"]
    attendance.check_in(matchday=day(league, 1), member=anna)
    assert kinds(anna.user) == []
    open_matchday(league, 1)
    assert kinds(anna.user) == ["turn"]


def test_tonights_table_is_shown_and_not_next_weeks_matchday(client):
    league = make_league(["Anna", "Ben"])
    row = open_matchday(league, 1).attendances.get(position=1)
    client.force_login(row.player.user)
    assert "Table 1, seat 2" in client.get("/").text
    for path in "/", league.club.get_absolute_url():
        page = client.get(path).text
        assert ("Matchday 1" in page, "Matchday 2" in page) == (True, False)
    assert kinds(organiser_of(league.club)) == ["organise"]


def test_a_league_is_listed_with_the_players_place(client):
    league = make_league(3)
    last = play_matchday(league, 1).attendances.get(seat__place=3).player
    client.force_login(last.user)
    page = client.get("/").text
    assert "Place 3 of 3" in page
    assert "Matchday 2" in page


def test_only_the_latest_closing_date_is_told_and_only_to_its_table(push_service, pushes):
    league = make_league(4, table_size=2)
    table = open_matchday(league, 1).tables.first()
    sweep_leagues()
    pushes()
    for member in league.club.members.all():
        push_service.subscribe(member.user)
    for days in 5, 6, 6:
        tables.extend(table=table, closes_at=timezone.now() + timedelta(days=days))
        sweep_leagues()
    title = "Winter league: A new closing date for table 1 of matchday 1"
    assert [push.title for push in pushes()] == [title] * 2


def test_a_postponement_that_is_cut_short_is_told_as_its_closing_date(push_service, pushes):
    league = make_league(["Anna", "Ben"], **SLOW)
    table = open_matchday(league, 1).tables.get()
    push_service.subscribe(entry_of(league, "Anna").member.user)
    tables.postpone(table=table, until=timezone.now() + timedelta(days=20))
    sweep_leagues()
    tables.resume(matchday=table.matchday, table=table)
    sweep_leagues()
    told = " ".join(push.title for push in pushes())
    assert ("new closing date" in told, "postponed" in told) == (True, False)
