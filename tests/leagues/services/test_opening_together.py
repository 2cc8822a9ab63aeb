"""A league by correspondence whose matchdays all open at once."""

from collections import Counter
from datetime import timedelta
from itertools import combinations

import pytest
import time_machine
from django.utils import timezone

from core.refusals import Refused
from leagues.models import Post, Table
from leagues.selectors.dates import matchdays_passed
from leagues.services import attendance, dates, draws, opening, tables
from leagues.tasks import sweep_leagues
from tests.support.leagues import day, entry_of, make_league, open_matchday
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db
DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel("2027-01-06 08:00+00:00", tick=False) as clock:
        yield clock


def by_post(entrants=4, **terms):
    slow = {"clock_kind": "correspondence", "turn_seconds": 86400, "days_to_play": 28}
    return make_league(entrants, days_apart=0, table_size=2, **slow | terms)


def start(clock):
    clock.shift(DAY)
    sweep_leagues()


def finish(league, number):
    for table in day(league, number).tables.all():
        tables.let_stand(table=table)
    sweep_leagues()


def test_all_open_at_once_and_no_two_entrants_meet_twice(clock):
    league = by_post(6, agreed_matchdays=5)
    start(clock)
    assert set(league.matchdays.values_list("status", "closes_at")) == {
        ("open", timezone.now() + 28 * DAY)
    }
    pairs = Counter(
        frozenset(table.attendances.values_list("entry", flat=True))
        for table in Table.objects.all()
    )
    entries = league.entries.values_list("pk", flat=True)
    assert pairs == Counter(map(frozenset, combinations(entries, 2)))
    assert_sound()


def test_a_draw_that_another_has_overtaken_is_not_stored(monkeypatch):
    league, work_out_draw = by_post(), draws.work_out_draw

    def slowly(matchday, entrants):
        outcome = work_out_draw(matchday, entrants)
        monkeypatch.undo()
        open_matchday(league, 1)
        return outcome

    monkeypatch.setattr(draws, "work_out_draw", slowly)
    with pytest.raises(Refused, match="Another matchday has just been drawn"):
        draws.draw(matchday=day(league, 2))


def test_one_post_tells_of_all_the_draws(clock):
    league = by_post()
    start(clock)
    assert league.posts.get(kind=Post.Kind.SEATED).params["together"] == 3


def test_the_draws_are_told_even_if_the_last_matchday_finds_too_few(clock):
    league = by_post(list("AB"))
    attendance.excuse_self(matchday=day(league, 3), member=entry_of(league, "A").member)
    start(clock)
    assert league.posts.get(kind=Post.Kind.SEATED).params["together"] == 2


def test_a_draw_that_is_published_by_hand_is_told_by_itself():
    league = by_post(automatic=False)
    for number in 1, 2:
        draws.draw(matchday=day(league, number))
        opening.publish(matchday=day(league, number))
    assert [post.params for post in league.posts.filter(kind=Post.Kind.SEATED)] == [{}, {}]


def test_the_organiser_hears_once_that_too_few_have_entered(clock):
    league = by_post(1)
    start(clock)
    assert league.posts.filter(kind=Post.Kind.STALLED).count() == 1
    assert not league.matchdays.exclude(due=None).exists()


def test_they_move_together_with_one_post_and_no_warning():
    league = by_post(has_final=True)
    later = league.first_at + 7 * DAY
    assert matchdays_passed(day(league, 1), later) == []
    dates.move_matchday(matchday=day(league, 1), opens_at=later)
    assert [d.opens_at for d in league.matchdays.all()] == [later] * 3 + [later + 28 * DAY]
    assert league.posts.count() == 1


def test_the_final_table_waits_for_its_date_and_for_every_result(clock):
    league = by_post(agreed_matchdays=2, has_final=True)
    start(clock)
    finish(league, 2)
    clock.shift(28 * DAY)
    sweep_leagues()
    assert day(league, 3).is_ahead
    clock.shift(opening.FINAL_WAITS)
    finish(league, 1)
    assert day(league, 3).status == "open"


def test_standings_count_the_matchdays_in_the_order_in_which_they_finish(clock):
    league = by_post()
    start(clock)
    for number in 3, 1, 2:
        finish(league, number)
    posts = league.posts.filter(kind__in=Post.PUBLIC).order_by("pk")
    assert [post.params["matchdays"] for post in posts] == [[3], [1, 3], [1, 2, 3]]
