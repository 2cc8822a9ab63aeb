from datetime import timedelta

import pytest
from django.utils import timezone

from games.services import seats
from games.services.uptime import beat
from games.services.vacations import book_vacation
from leagues.models import League, Post, Table
from leagues.selectors.standings import standings_of
from leagues.services import seasons, tables
from leagues.services.entries import enter_series
from tests.support.disputes import dispute_on, rule
from tests.support.leagues import make_member, open_matchday, organiser_of
from tests.support.matches import fresh, play, seat_at
from tests.support.series import division, latest
from tests.support.unattended import (
    DAY,
    HOUR,
    running_tables,
    start,
    sweep,
    sweep_at,
    told,
    unattended_series,
    waits_for,
)
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db

GRACE = Post.GRACE.total_seconds()
WARNING = "the match is ended on"


def started(time, players=2, **terms):
    series = unattended_series(players, size=None, **terms)
    start(time, series)
    return series, running_tables(latest(series)).get()


def forfeits(table):
    return [seat.forfeited for seat in table.match.seats.order_by("position")]


def is_running(table):
    return Table.objects.get(pk=table.pk).is_unfinished


def test_the_slowest_forfeits_only_after_a_warning_and_its_grace(time, client):
    series, table = started(time)
    time.passes(HOUR)
    play(table.match)
    sweep_at(time, table.closes_at)
    readers = [organiser_of(series.club), *(seat.player for seat in table.match.seats.all())]
    assert [len(told(reader, WARNING)) for reader in readers] == [1, 1, 1]
    client.force_login(readers[1])
    for path in "/", table.matchday.get_absolute_url():
        assert WARNING in client.get(path).text
    sweep(time, GRACE - 1)
    assert is_running(table)
    sweep(time, 1)
    assert (forfeits(table), fresh(table.match).has_result) == ([False, True], True)
    assert League.objects.get(pk=table.matchday.league_id).status == "finished"
    assert not told(readers[0], WARNING)
    assert "had used most time" in client.get(table.match.get_absolute_url()).text
    assert_sound()


def test_at_a_larger_table_the_others_have_a_bye(time):
    _series, table = started(time, 3)
    sweep_at(time, table.closes_at)
    sweep(time, GRACE)
    assert forfeits(table) == [True, False, False]
    rows = standings_of(table.matchday.league).rows
    assert sorted(row.scores[0].kind for row in rows) == ["absent", "bye", "bye"]
    assert_sound()


@pytest.mark.parametrize(("players", "expected"), [(2, [False, False]), (3, [True, True, False])])
def test_seats_that_are_level_on_time_all_forfeit_unless_none_is_left(time, players, expected):
    _series, table = started(time, players)
    for _seat in range(2):
        time.passes(HOUR)
        play(table.match)
    tables.pause(matchday=table.matchday)
    sweep_at(time, table.closes_at)
    sweep(time, GRACE)
    assert (forfeits(table), is_running(table)) == (expected, False)
    assert_sound()


def test_finished_rounds_stand_and_nobody_forfeits(time):
    _series, table = started(time, agreed_rounds=2)
    while not table.match.rounds.first().is_over:
        play(table.match)
    scores = table.match.rounds.first().scores
    sweep_at(time, table.closes_at)
    sweep(time, GRACE)
    assert fresh(table.match).has_result
    assert [(seat.total, seat.forfeited) for seat in table.match.seats.all()] == [
        (score, False) for score in scores
    ]
    assert_sound()


def test_a_vacation_does_not_count_against_a_seat(time):
    _series, table = started(time)
    time.passes(HOUR)
    play(table.match)
    now = timezone.now()
    book_vacation(
        player=seat_at(table.match, 1).player, starts_at=now, ends_at=now + timedelta(days=20)
    )
    sweep_at(time, table.closes_at)
    sweep(time, GRACE)
    assert forfeits(table) == [True, False]


def test_an_outage_does_not_count_against_a_seat(time):
    _series, table = started(time)
    time.passes(HOUR)
    play(table.match)
    time.passes(5 * HOUR, down=["web"])
    tables.pause(matchday=table.matchday)
    sweep_at(time, table.closes_at)
    sweep(time, GRACE)
    assert forfeits(table) == [True, False]


def test_an_outage_does_not_use_up_the_grace(time):
    _series, table = started(time)
    sweep_at(time, table.closes_at)
    time.passes(GRACE, down=["web"])
    beat(part="web")
    sweep()
    sweep(time, GRACE - 1)
    assert is_running(table)
    sweep(time, 1)
    assert not is_running(table)


def test_an_extension_takes_the_warning_back_and_brings_a_new_one(time):
    _series, table = started(time)
    reader = seat_at(table.match, 0).player
    sweep_at(time, table.closes_at)
    tables.extend(table=table, closes_at=timezone.now() + timedelta(days=5))
    assert not told(reader, WARNING)
    sweep(time, 5 * DAY)
    assert (is_running(table), len(told(reader, WARNING))) == (True, 1)
    sweep(time, GRACE)
    assert not is_running(table)


def test_a_disputed_match_is_left_to_its_arbiter_and_then_warned_again(time):
    series, table = started(time)
    sweep_at(time, table.closes_at)
    dispute = dispute_on(table.match)
    sweep(time, 2 * GRACE)
    assert (is_running(table), waits_for(series)) == (True, "dispute")
    rule(dispute, "dismiss")
    sweep(time, HOUR)
    assert (is_running(table), waits_for(series)) == (True, "")
    sweep(time, GRACE)
    assert not is_running(table)


def test_a_match_that_a_late_ruling_takes_up_again_holds_the_next_season_until_it_is_ended(time):
    series, table = started(time)
    enter_series(series=series, members=[make_member(series.club, "Player 02")])
    seats.resign(seat=seat_at(table.match, 0))
    sweep(time, 2 * DAY)
    rule(dispute_on(table.match), "lift_forfeit", seat=seat_at(table.match, 0))
    sweep()
    assert (is_running(table), waits_for(series)) == (True, "replay")
    sweep(time, GRACE)
    assert (is_running(table), waits_for(series)) == (False, "")
    assert_sound()


def test_an_attended_series_leaves_it_to_the_organiser_until_she_lets_go(time):
    series, table = started(time)
    seasons.change_series(series=series, name="Ladder", is_unattended=False, days_between=7)
    sweep(time, 10 * DAY)
    assert (is_running(table), table.posts.get().kind) == (True, "overdue")
    seasons.change_series(series=series, name="Ladder", is_unattended=True, days_between=7)
    sweep()
    assert is_running(table)
    sweep(time, GRACE)
    assert not is_running(table)


def test_a_table_without_its_score_sheet_gives_byes_and_takes_the_scores_later(time):
    series = unattended_series(2, size=None, clock_kind="none")
    league = division(series, 1)
    table = open_matchday(league, 1).tables.get()
    sweep_at(time, table.closes_at)
    assert told(organiser_of(series.club), "The scores entered by then stand")
    sweep(time, GRACE)
    assert (forfeits(table), latest(series).name) == ([False, False], "Season 2")
    tables.enter_scores(table=table, rounds=[[30, -2]])
    sweep()
    assert len(league.posts.get(kind="correction").params["champions"]) == 1
    assert_sound()
