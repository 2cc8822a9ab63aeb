from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
import time_machine
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings
from hypothesis import strategies as st

from games.models import Match, Seat
from games.services.score_sheets import enter_scores
from games.services.seats import hand_over_seats, resign
from leagues.models import Ladder, MatchToRate, Rating, ResultNotice
from leagues.services import ratings
from leagues.services.results import take_notice
from leagues.tasks import sweep_leagues
from tests.support.matches import at_once, make_user, seat_at, started_match
from tests.support.ratings import (
    paper_result,
    ratings_afresh,
    set_places,
    settle_ratings,
    stored_ratings,
)

pytestmark = pytest.mark.django_db

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
PEOPLE = range(5)


def people(count):
    return [make_user(f"Player {number}") for number in range(count)]


def test_each_game_has_its_own_rating_which_follows_by_itself():
    anna, ben = people(2)
    paper_result(anna, ben)
    resign(seat=seat_at(started_match(anna, ben, game="chaos"), 0))
    sweep_leagues()
    assert {r.game: r.after.number for r in anna.ratings.all()} == {"zaxo": 1105, "chaos": 895}


def test_a_match_with_a_bot_is_unrated():
    match = started_match("Anna", "Ben", Seat.Bot.EASY)
    resign(seat=seat_at(match, 0))
    resign(seat=seat_at(match, 1))
    settle_ratings()
    assert Match.objects.get().has_result
    assert stored_ratings("zaxo") == ratings_afresh("zaxo") == {}


def test_an_annulled_result_is_as_if_it_had_never_been():
    anna, ben = people(2)
    first, _ = paper_result(anna, ben), paper_result(ben, anna)
    settle_ratings()
    enter_scores(match_id=first.id, rounds=[])
    settle_ratings()
    assert [(r.after.number, r.matches) for r in anna.ratings.all()] == [(895, 1)]


def test_a_new_result_costs_the_same_however_many_came_before():
    players, costs = people(3), []
    for _ in range(8):
        paper_result(*players)
        with CaptureQueriesContext(connection) as queries:
            sweep_leagues()
        costs.append(len(queries))
    assert len(set(costs[1:])) == 1
    assert players[0].ratings.last().matches == 8


def test_a_correction_replays_only_what_builds_on_it_in_bounded_batches(monkeypatch):
    anna, ben, *others = people(4)
    matches = [paper_result(anna, ben) for _ in range(5)]
    apart = paper_result(*others)
    settle_ratings()
    # A replay would overwrite this mark.
    Rating.objects.filter(match__in=[matches[0], apart]).update(sigma_before=-1)
    monkeypatch.setattr(ratings, "BATCH", 1)
    monkeypatch.setattr(ratings, "BATCHES_A_SWEEP", 2)

    set_places(matches[1], [2, 1])
    sweep_leagues()
    assert MatchToRate.objects.get().match == matches[3]
    settle_ratings()
    assert Rating.objects.filter(sigma_before=-1).count() == 4


@pytest.mark.django_db(transaction=True)
def test_two_workers_rate_each_result_once():
    players = people(3)
    for _ in range(4):
        paper_result(*players)
    for notice in ResultNotice.objects.all():
        at_once(*[partial(take_notice, notice=notice)] * 2)
    at_once(*[partial(ratings.catch_up, game="zaxo")] * 2)
    assert [rating.matches for rating in players[0].ratings.all()] == [1, 2, 3, 4]
    assert stored_ratings("zaxo") == ratings_afresh("zaxo")
    assert Ladder.objects.get().due is None


tables = st.lists(st.sampled_from(PEOPLE), min_size=2, max_size=4, unique=True)
# Few moments, so that results both arrive out of order and share their time.
results = st.tuples(st.just("play"), tables, st.integers(0, 3))
changes = st.tuples(st.sampled_from(["correct", "annul", "hand over"]), tables, st.integers(0, 9))
# After each change: whether its notice is taken, and how many batches a worker gets through.
progress = st.tuples(st.booleans(), st.integers(0, 2))


@settings(max_examples=25, deadline=None)
@given(
    st.lists(results, min_size=3, max_size=6),
    st.lists(st.tuples(results | changes, progress), min_size=1, max_size=6),
)
def test_any_history_gives_the_ratings_of_rating_everything_afresh(past, history):
    with transaction.atomic():
        users, matches = people(len(PEOPLE)), []
        for change in past:
            happen(users, matches, *change)
        settle_ratings()
        with pytest.MonkeyPatch.context() as slow:
            slow.setattr(ratings, "BATCH", 1)
            slow.setattr(ratings, "BATCHES_A_SWEEP", 1)
            for change, (noticed, batches) in history:
                happen(users, matches, *change)
                for notice in ResultNotice.objects.order_by("-pk") if noticed else []:
                    take_notice(notice=notice)
                for _ in range(batches):
                    ratings.catch_up(game="zaxo")
        settle_ratings()
        assert stored_ratings("zaxo") == ratings_afresh("zaxo")
        assert Rating.objects.count() == Seat.objects.exclude(place=None).count()
        transaction.set_rollback(True)


def happen(users, matches, kind, table, number):
    players = [users[index] for index in table]
    if kind == "play":
        with time_machine.travel(LONG_AGO + timedelta(days=number), tick=False):
            matches.append(paper_result(*players))
        return
    match = matches[number % len(matches)]
    if kind == "correct":
        set_places(match, [2] * (match.players - 1) + [1])
    elif kind == "annul":
        enter_scores(match_id=match.id, rounds=[])
    else:
        hand_over_seats(giver=players[0], taker=players[1])
