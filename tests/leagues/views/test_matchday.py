import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leagues.services import attendance, draws
from tests.support.crowds import crowded_league
from tests.support.leagues import (
    day,
    entry_of,
    make_club,
    make_league,
    make_member,
    open_matchday,
    organiser_of,
    score_table,
    tick,
)
from tests.support.matchdays import Visitor, live_league, member, organiser, statuses
from tests.support.matches import all_ready

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("entrants", "seconds"), [(8, 20), (200, 100)])
def test_the_pages_of_a_large_league_ask_less_often(entrants, seconds):
    assert f'data-poll="{seconds}"' in organiser(crowded_league(entrants)).get("matchday").text


def test_an_entrant_checks_in_excuses_themselves_and_undoes_that():
    league = live_league(2)
    anna = member(league, "Player 00")
    assert "I am here" in anna.get("matchday").text
    assert "You are checked in" in anna.post("check_in").text
    assert "You are excused" in anna.post("excuse").text
    anna.post("excuse", undo="")
    assert statuses(league) == {"Player 00": "expected"}


def test_the_check_in_appears_by_itself_when_its_time_has_come(time):
    league = live_league(2, check_in_minutes=5)
    anna = member(league, "Player 00")
    early = anna.post("check_in")
    assert "The check-in is not open." in early.text
    assert "I am here" not in early.text
    seen = early.context["stamp"]
    assert anna.poll("matchday", seen=seen).status_code == 204
    time.passes(301)
    assert "I am here" in anna.poll("matchday", seen=seen).text


def test_a_substitute_checks_in_for_the_entrant():
    league = live_league(2)
    attendance.name_substitute(
        matchday=day(league, 1),
        entry=entry_of(league, "Player 01"),
        substitute=make_member(league.club, "Susi"),
    )
    susi = member(league, "Susi")
    assert "I am here" in susi.get("matchday").text
    susi.post("check_in")
    assert statuses(league) == {"Player 01": "present"}
    assert "<bdi>Susi</bdi> plays for you" in member(league, "Player 01").get("matchday").text


def test_a_preview_is_not_shown_even_to_the_organiser():
    league = make_league(4)
    tick(league, 1)
    draws.draw(matchday=day(league, 1))
    for visitor in member(league, "Player 00"), organiser(league):
        text = visitor.get("matchday").text
        assert "Table 1" not in text
        assert "Go to your table" not in text


def test_somebody_waiting_is_taken_to_their_table_once():
    league = live_league(4)
    anna = member(league, "Player 00")
    seen = anna.get("matchday").context["stamp"]
    match = open_matchday(league, 1).tables.get().match
    assert anna.poll("matchday", seen=seen, shown="")["HX-Redirect"] == match.get_absolute_url()
    assert "Go to your table" in anna.poll("matchday", seen=seen, shown=match.id).text


def test_a_visitor_sees_tables_totals_byes_and_absentees():
    league = make_league(4, table_size=2, club=make_club(is_public=True))
    table = open_matchday(league, 1, absent=["Player 03"]).tables.get()
    score_table(table)
    page = Visitor(league).get("matchday")
    assert table.match.get_absolute_url() in page.text
    assert "\N{MINUS SIGN}2" in page.text
    board = page.context["board"]
    assert len(board.tables[0].seats) + len(board.unseated) == 3
    assert [str(row) for row in board.away] == ["Player 03"]


def test_only_members_see_a_private_matchday_or_answer_for_a_public_one():
    league = live_league(2)
    outsider = Visitor(league, organiser_of(make_club("Other")))
    assert outsider.get("matchday").status_code == 404
    league.club.is_public = True
    league.club.save()
    for visitor in outsider, Visitor(league):
        assert visitor.get("matchday").status_code == 200
        assert visitor.post("check_in").status_code == visitor.post("excuse").status_code == 403


@pytest.mark.parametrize("page", ["matchday", "matchday_desk", "print_seating"])
def test_queries_do_not_grow_with_the_tables(page):
    counts = []
    for entrants in 5, 17:
        league = live_league(entrants)
        for table in open_matchday(league, 1, absent=["Player 00"]).tables.all():
            all_ready(table.match)
        olga = organiser(league)
        with CaptureQueriesContext(connection) as queries:
            assert olga.get(page).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]
