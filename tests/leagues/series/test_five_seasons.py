"""After the series is set up, people only play, come, go and rule. Sweeps do all the rest."""

from collections import Counter
from datetime import time as clock_time

import pytest

from leagues.models import Entry, League, Post
from leagues.selectors.placing import played_seasons
from leagues.selectors.seasons import divisions_of
from leagues.services import entries
from tests.support.disputes import dispute_on, rule
from tests.support.leagues import make_member
from tests.support.series import latest, player
from tests.support.unattended import (
    DAY,
    HOUR,
    running_tables,
    score,
    start,
    sweep,
    told,
    unattended_series,
)
from tests.support.verify import verify

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

MOVERS = 2
#: By season, the numbers of those who enter while it runs, and of those who leave.
ARRIVALS = {1: [40, 41], 2: range(42, 50), 4: [0, 50]}
LEAVERS = {1: [13], 2: [0, 25], 3: range(26, 36)}


def divisions_by_member(season):
    return dict(
        Entry.objects.filter(league__season=season).values_list("member", "league__division")
    )


def play_out(time, season):
    """Two weekly matchdays. One table of the second is never played."""
    for table in running_tables(season):
        score(table)
    sweep(time, 7 * DAY + HOUR)
    _forgotten, *others = running_tables(season)
    for table in others:
        score(table)
    sweep(time, DAY + HOUR)
    sweep(time, Post.GRACE.total_seconds())


def check_placing(closed, coming, *, newcomers):
    now = divisions_by_member(coming)
    assert set(now) == set(closed.series.entries.values_list("member", flat=True))
    sizes = Counter(now.values())
    assert min(sizes.values()) >= 5
    bottom = min(len(sizes), closed.leagues.count())  # It may have been merged, or split.
    assert all(now[member.pk] >= bottom for member in newcomers)
    for number, _league, finishes in divisions_of(closed):
        for member, place, *_ in (finish for finish in finishes if finish.member_id in now):
            if number > 1 and place <= MOVERS:
                assert now[member] < number
            elif place <= len(finishes) - MOVERS and number < closed.leagues.count():
                assert now[member] <= number


def test_five_seasons_of_forty_players_follow_one_another_and_verify(time):
    series = unattended_series(40, size=10, movers=MOVERS, agreed_matchdays=2, table_size=5)
    for number in range(1, 6):
        season = latest(series)
        start(time, series)
        arrivals = ARRIVALS.get(number, [])
        newcomers = [make_member(series.club, f"Player {n:02}") for n in arrivals if n >= 40]
        returners = [player(n) for n in arrivals if n < 40]
        entries.enter_series(series=series, members=newcomers + returners)
        for leaver in LEAVERS.get(number, []):
            entries.leave_series(series=series, member=player(leaver))
        play_out(time, season)
        sweep(time, HOUR)
        coming = latest(series)
        if number == 3:
            last = divisions_of(season)[1].finishes[-1].member_id
            entry = Entry.objects.get(league__season=season, member=last)
            seat = entry.attendances.get(matchday__number=2).seat
            assert divisions_by_member(coming)[last] > 1
            rule(dispute_on(seat.match), "adjust", seat=seat, points=500)
            sweep()
            sweep(time, HOUR)
            assert divisions_by_member(coming)[last] == 1
            assert told(entry.member.user, "You go up to division 1. The last season’s table")
        check_placing(season, coming, newcomers=newcomers)

    played = list(played_seasons(series))
    assert [season.name for season in played] == [f"Season {n}" for n in range(1, 7)]
    assert [season.leagues.count() for season in played] == [4, 4, 5, 4, 4, 4]
    assert divisions_by_member(played[4])[player(0).pk] <= 2
    assert Post.objects.filter(kind="champion").count() == 21
    starts = {league.first_at.astimezone(league.zone) for league in League.objects.all()}
    assert {(at.weekday(), at.time()) for at in starts} == {(1, clock_time(19, 30))}
    status, output = verify()
    assert (status, "Not judged" in output) == (0, False), output
