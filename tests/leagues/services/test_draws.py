from collections import Counter
from functools import partial
from itertools import combinations

import pytest

from core.refusals import Refused
from games.models import Match
from leagues.models import Attendance, Post
from leagues.selectors.draws import seatings_so_far
from leagues.services import attendance, draws, entries, opening
from leagues.tasks import sweep_leagues
from tests.support.leagues import (
    day,
    entry_of,
    make_league,
    make_member,
    open_matchday,
    play_matchday,
    score_table,
    tick,
)
from tests.support.matches import at_once

pytestmark = pytest.mark.django_db


def names(matchday):
    return [[str(a) for a in table.attendances.all()] for table in matchday.tables.all()]


def test_drawing_again_keeps_the_preview_with_its_swaps():
    league = make_league(8)
    tick(league, 1)
    matchday = day(league, 1)
    draws.draw(matchday=matchday)
    (one, *first), (other, *second) = names(matchday)
    draws.swap(matchday=matchday, one=entry_of(league, one).pk, other=entry_of(league, other).pk)
    draws.draw(matchday=matchday)
    opening.publish(matchday=matchday)
    seats = [[str(seat) for seat in table.match.seats.all()] for table in matchday.tables.all()]
    assert seats == [[other, *first], [one, *second]]


@pytest.mark.django_db(transaction=True)
def test_a_double_click_draws_and_publishes_once():
    league = make_league(8)
    tick(league, 1)
    for service in (draws.draw, opening.publish):
        assert at_once(*[partial(service, matchday=day(league, 1))] * 2) == [None, None]
    assert Match.objects.count() == day(league, 1).tables.count() == 2
    assert league.posts.filter(kind=Post.Kind.SEATED).count() == 1


def test_the_bye_can_be_swapped_for_a_seat():
    league = make_league(3, table_size=2)
    tick(league, 1)
    matchday = day(league, 1)
    draws.draw(matchday=matchday)
    resting = matchday.attendances.get(table=None)
    seated = matchday.attendances.exclude(table=None).first()
    draws.swap(matchday=matchday, one=resting.entry_id, other=seated.entry_id)
    assert matchday.attendances.get(table=None) == seated


def test_a_preview_cannot_be_published_after_somebody_has_left():
    league = make_league(5)
    tick(league, 1)
    draws.draw(matchday=day(league, 1))
    attendance.excuse_self(matchday=day(league, 1), member=entry_of(league, "Player 00").member)
    with pytest.raises(Refused, match="draw again"):
        opening.publish(matchday=day(league, 1))


@pytest.mark.parametrize("system", ["mixer", "swiss"])
def test_seven_entrants_at_tables_of_two_have_one_bye_each(system):
    league = make_league(7, table_size=2, agreed_matchdays=7, system=system)
    for number in range(1, 8):
        play_matchday(league, number)
    byes = Counter(entry for seating in seatings_so_far(league) for entry in seating.byes)
    assert sorted(byes.values()) == [1] * 7


def test_a_mixer_keeps_to_its_plan_so_that_sixteen_meet_once_each():
    league = make_league(16, agreed_matchdays=5)
    for number in range(1, 6):
        play_matchday(league, number)
    tables = [table for seating in seatings_so_far(league) for table in seating.tables]
    assert len({pair for table in tables for pair in combinations(sorted(table), 2)}) == 120


def test_the_final_table_waits_for_every_result_and_seats_the_best_who_came():
    league = make_league(4, table_size=2, agreed_matchdays=1, has_final=True)
    first = open_matchday(league, 1)
    with pytest.raises(Refused, match="every other matchday is complete"):
        open_matchday(league, 2)
    for table in first.tables.all():
        score_table(table)
    sweep_leagues()
    winners = {str(a) for a in first.attendances.filter(seat__place=1)}
    [finalists] = names(open_matchday(league, 2, absent=["Player 00"]))
    assert len(finalists) == 2
    assert set(finalists) & winners == winners - {"Player 00"}


def test_a_draw_is_taken_back_for_a_walk_in_until_a_round_is_scored():
    league = make_league(4)
    matchday = open_matchday(league, 1)
    opening.take_back(matchday=matchday)
    attendance.walk_in(matchday=matchday, member=make_member(league.club, "Walter"))
    matchday = open_matchday(league, 1)
    assert sorted(map(len, names(matchday))) == [2, 3]
    score_table(matchday.tables.first())
    with pytest.raises(Refused, match="already been scored"):
        opening.take_back(matchday=matchday)
    assert matchday.tables.last().is_unfinished


def test_a_withdrawal_in_mid_matchday_forfeits_the_seat_and_is_not_seated_again():
    league = make_league(4, clock_kind="correspondence")
    matchday = open_matchday(league, 1)
    for name in ("Player 00", "Player 01", "Player 02"):
        entries.withdraw(entry=entry_of(league, name))
    sweep_leagues()
    assert day(league, 1).status == "complete"
    assert str(matchday.attendances.get(seat__place=1)) == "Player 03"

    entries.enter(league=league, members=[make_member(league.club, "Lena")])
    second = open_matchday(league, 2)
    assert sorted(names(second)[0]) == ["Lena", "Player 03"]
    assert second.attendances.filter(status=Attendance.Status.ABSENT).count() == 3


def test_withdrawing_before_the_start_leaves_no_entry():
    league = make_league(3)
    entries.withdraw(entry=entry_of(league, "Player 00"))
    assert league.entries.count() == 2


def test_a_member_of_another_club_cannot_be_entered():
    league, stranger = make_league(2), make_league(1).entries.get().member
    with pytest.raises(Refused, match="Only the club’s members"):
        entries.enter(league=league, members=[stranger])
