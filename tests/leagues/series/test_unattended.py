from datetime import timedelta

import pytest
from django.template.loader import render_to_string
from django.utils import timezone

from leagues import limits
from leagues.models import Attendance, League, Post, Series
from leagues.selectors.waiting import waiting_in_leagues
from leagues.services import attendance, entries
from leagues.services.dates import cancel_matchday
from leagues.tasks import sweep_leagues
from tests.support.disputes import dispute_on, rule
from tests.support.leagues import day, make_member, organiser_of
from tests.support.matches import at_once
from tests.support.series import division, latest, placing, player
from tests.support.unattended import (
    DAY,
    HOUR,
    play,
    running_tables,
    score,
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


def statuses(season):
    return set(season.leagues.values_list("status", flat=True))


def said(series):
    context = {"series": Series.objects.get(pk=series.pk)}
    return render_to_string("leagues/series/waiting.html", context).strip()


def first_match(season):
    return season.leagues.get(division=1).matchdays.get(number=1).tables.first().match


def weeks_between(before, after):
    """By the club's calendar and clock."""
    first, second = (season.leagues.get(division=1) for season in (before, after))
    apart = second.first_at.astimezone(first.zone) - first.first_at.astimezone(first.zone)
    return apart / timedelta(weeks=1)


def test_the_season_closes_with_its_last_division_and_the_next_starts_by_itself(time):
    series = unattended_series()
    first = latest(series)
    start(time, series)
    top, below = running_tables(first)
    score(top)
    sweep()
    assert statuses(first) == {"running"}
    assert "Close the season" not in str(list(waiting_in_leagues(organiser_of(series.club))))
    score(below)
    sweep()
    second = latest(series)
    assert (statuses(first), second.name) == ({"finished"}, "Season 2")
    assert placing(second) == [[0, 1, 2, 4], [3, 5, 6, 7]]
    assert weeks_between(first, second) == 1
    start(time, series)
    assert (statuses(second), series.seasons.count()) == ({"running"}, 2)
    assert_sound()


def test_after_weeks_without_a_server_the_next_season_is_on_the_next_usual_day(time):
    series = unattended_series()
    first = play(time, series)
    time.passes(24 * DAY, down=["web", "sweep"])
    sweep()
    sweep(time, HOUR)
    assert (series.seasons.count(), weeks_between(first, latest(series))) == (2, 4)


def test_a_season_whose_day_the_server_missed_starts_when_it_is_back(time):
    series = unattended_series()
    play(time, series)
    sweep()
    time.passes(9 * DAY, down=["web", "sweep"])
    sweep()
    assert (series.seasons.count(), statuses(latest(series))) == (2, {"running"})
    assert all(table.closes_at > timezone.now() for table in running_tables(latest(series)))


def test_an_evening_whose_check_in_the_server_missed_is_put_off_a_week(time):
    series = unattended_series()
    first = play(time, series)
    first.leagues.update(clock_kind="live", turn_seconds=120)
    sweep()
    time.passes(9 * DAY, down=["web", "sweep"])
    sweep()
    assert (statuses(latest(series)), weeks_between(first, latest(series))) == ({"planned"}, 2)
    assert not Post.objects.filter(kind="stalled").exists()


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_two_workers_start_one_season_and_post_it_once(time, caplog):
    series = unattended_series()
    play(time, series)
    for _tick in range(3):
        at_once(sweep_leagues, sweep_leagues)
        time.passes(HOUR)
    assert series.seasons.count() == 2
    assert [Post.objects.filter(kind=kind).count() for kind in ("champion", "placed")] == [2, 2]
    assert len(told(player(4).user, "You go up")) == 1
    assert not caplog.records


def test_a_series_with_nothing_to_do_costs_a_sweep_one_query(time, django_assert_num_queries):
    series = unattended_series()
    start(time, series)
    with django_assert_num_queries(10) as context:
        sweep_leagues()
    assert sum("leagues_series" in query["sql"] for query in context.captured_queries) == 1


def test_it_waits_for_an_open_dispute_says_so_once_and_goes_on_with_the_ruling(time, client):
    series = unattended_series()
    first, organiser = play(time, series), organiser_of(series.club)
    dispute = dispute_on(first_match(first))
    sweep()
    sweep(time, 20 * DAY)
    assert (statuses(first), latest(series)) == ({"running"}, first)
    client.force_login(player(7).user)
    assert "A dispute is open" in client.get(series.get_absolute_url()).text
    assert len(told(organiser, "A dispute is open")) == 1
    rule(dispute, "dismiss")
    sweep()
    assert (statuses(first), weeks_between(first, latest(series))) == ({"finished"}, 3)
    assert (said(series), told(organiser, "A dispute is open")) == ("", [])


def test_a_dispute_in_the_break_puts_the_next_season_off_until_it_is_ruled_on(time):
    series = unattended_series()
    first = play(time, series)
    sweep()
    dispute = dispute_on(first_match(first))
    sweep()
    assert (waits_for(series), weeks_between(first, latest(series))) == ("dispute", 1)
    sweep(time, 7 * DAY)
    assert (statuses(latest(series)), weeks_between(first, latest(series))) == ({"planned"}, 2)
    assert told(player(0).user, "A new date")
    rule(dispute, "dismiss")
    start(time, series)
    assert (statuses(latest(series)), waits_for(series)) == ({"running"}, "")


def test_a_withdrawal_that_ends_the_last_match_ends_the_season(time):
    series = unattended_series(2, size=None)
    first = latest(series)
    start(time, series)
    entries.withdraw(entry=division(series, 1).entries.first())
    sweep()
    assert (statuses(first), waits_for(series)) == ({"finished"}, "entrants")


def test_it_waits_for_enough_entrants_and_goes_on_when_they_have_entered(time):
    series = unattended_series(2, size=None)
    first = play(time, series)
    entries.leave_series(series=series, member=player(0))
    sweep(time, 30 * DAY)
    assert (latest(series), "Too few have entered" in said(series)) == (first, True)
    assert len(told(organiser_of(series.club), "Too few have entered")) == 1
    entries.enter_series(series=series, members=[make_member(series.club, "Player 09")])
    sweep()
    assert (placing(latest(series)), said(series)) == ([[1, 9]], "")
    assert division(series, 1).first_at > timezone.now()


def test_it_says_when_the_series_is_full(time, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SEASONS", 1)
    series = unattended_series(2, size=None)
    first = play(time, series)
    sweep()
    assert (statuses(first), "No season can follow" in said(series)) == ({"finished"}, True)


def test_a_division_that_never_had_enough_players_is_closed_without_a_champion(time):
    series = unattended_series(12)
    first, empty = latest(series), division(series, 2)
    excused = dict.fromkeys(empty.entries.values_list("pk", flat=True), Attendance.Status.EXCUSED)
    attendance.mark(matchday=day(empty, 1), statuses=excused)
    play(time, series)
    sweep(time, GRACE - HOUR)
    assert told(organiser_of(series.club), "Otherwise it is cancelled on")
    assert latest(series) == first
    sweep(time, HOUR)
    assert (day(empty, 1).status, statuses(first)) == ("cancelled", {"finished"})
    assert empty.posts.get(kind="champion").params["champions"] == []
    assert told(player(4).user, "Nothing was played")
    assert latest(series).name == "Season 2"
    assert_sound()


@pytest.mark.parametrize("days_apart", [0, 1])
@pytest.mark.parametrize("clock", [{}, {"clock_kind": "live", "turn_seconds": 120}])
def test_a_series_that_everybody_has_left_comes_to_rest(time, clock, days_apart):
    series = unattended_series(2, size=None, agreed_matchdays=2, days_apart=days_apart, **clock)
    entries.leave_series(series=series, member=player(0))
    for _day in range(7):
        sweep(time, DAY)
    assert (League.objects.get().status, waits_for(series)) == ("finished", "entrants")


@pytest.mark.parametrize("terms", [{"automatic": False}, {"clock_kind": "none"}])
def test_a_matchday_that_needs_an_organiser_is_waited_for_and_not_cancelled(time, terms):
    series = unattended_series(2, size=None, **terms)
    matchday = day(division(series, 1), 1)
    sweep_at(time, matchday.opens_at)
    assert waits_for(series) == ""
    sweep(time, 30 * DAY)
    assert "until an organiser draws" in said(series)
    assert len(told(organiser_of(series.club), "until an organiser draws")) == 1
    cancel_matchday(matchday=matchday)
    sweep()
    assert (latest(series).name, said(series)) == ("Season 2", "")


def test_looking_again_leaves_the_leagues_and_their_caches_alone(time):
    unattended_series(2, size=None)
    sweep()
    revisions = list(League.objects.values_list("revision"))
    sweep(time, 2 * HOUR)
    assert list(League.objects.values_list("revision")) == revisions
