"""Each caller has a real connection of its own, on whichever database the run uses."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection, transaction

from core.refusals import Conflict
from games.models import Match, Move, Seat
from games.services import bots, clocks, matches, seats
from games.services.locking import locked_match
from games.services.moves import submit_action
from tests.support.matches import (
    all_ready,
    at_once,
    fresh,
    legal_actions,
    make_user,
    play,
    play_round,
    seat_at,
    started_match,
    waiting_match,
)
from tests.support.site import wait_until

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.mark.parametrize("same_action", [True, False])
def test_of_several_moves_on_one_version_one_is_stored(same_action):
    match = started_match()
    actions = legal_actions(match)[:1] * 6 if same_action else legal_actions(match)[:6]
    submit = partial(submit_action, seat=seat_at(match, 0), version=match.version)
    outcomes = at_once(*(partial(submit, action=action) for action in actions))
    assert [type(outcome) for outcome in outcomes].count(Conflict) == 5
    assert list(match.moves.all()) == [o for o in outcomes if isinstance(o, Move)]


def deal_again(match):
    play_round(match)
    all_ready(match)


@pytest.mark.postgres
@pytest.mark.parametrize("change", [play, deal_again])
def test_whoever_waited_for_the_lock_gets_the_round_as_it_now_is(change):
    match = started_match(agreed_rounds=2)
    before = match.round.state

    def read_under_lock():
        with locked_match(match.id) as locked:
            return locked.match.round.pk, locked.match.round.state

    def somebody_waits():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
            )
            return cursor.fetchone()

    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        change(match)
        waiter = thread.submit(at_once, read_under_lock)
        wait_until(somebody_waits)

    now = fresh(match).round
    assert now.state != before
    assert waiter.result() == [(now.pk, now.state)]


def test_one_player_gets_the_last_seat_and_the_others_are_told():
    match = waiting_match("Anna", None)
    users = [make_user() for _ in range(6)]
    outcomes = at_once(*(partial(seats.join, match_id=match.id, player=user) for user in users))
    assert [str(o) for o in outcomes if isinstance(o, Conflict)] == ["This match is full."] * 5
    assert [o.player for o in outcomes if isinstance(o, Seat)] == [seat_at(match, 1).player]


def test_six_players_ready_at_once_get_one_deal():
    match = waiting_match(*"ABCDEF")
    at_once(*(partial(seats.say_ready, seat=seat) for seat in match.seats.all()))
    assert (fresh(match).status, match.rounds.count()) == ("playing", 1)


def test_several_sweeps_make_one_time_out(time):
    match = started_match()
    time.passes(120)
    at_once(*[clocks.sweep_clocks] * 4)
    assert list(match.moves.values_list("source", flat=True)) == ["timeout"]


def test_several_workers_make_one_bot_move(time):
    match = started_match(Seat.Bot.EASY, "Anna")
    time.passes(1)
    at_once(*[partial(bots.play_bot, match_id=match.id)] * 4)
    assert match.moves.count() == 1


def test_two_players_asking_at_once_get_the_same_rematch():
    match = play_round(started_match(agreed_rounds=1))
    ask = partial(matches.offer_rematch, match_id=match.id)
    first, second = at_once(*(partial(ask, player=seat.player) for seat in match.seats.all()))
    assert (first, Match.objects.count()) == (second, 2)
