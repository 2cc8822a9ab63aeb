"""Moving a locked match on: dealing, starting turns, and ending rounds and the match."""

import logging
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from uuid import UUID

from celery import current_app
from django.db import transaction
from django.utils import timezone

from games import chance
from games.models import Event, Match, Round, Seat
from games.notices.endings import tell_of_ending
from games.registry import bot_pause_of
from games.rules.clock import Clock, Phase
from games.selectors.results import results_of, timeouts_of
from games.selectors.rounds import actors_of, has_rounds_to_play, numbers_to_deal, unfinished_round
from games.services.locked import LockedMatch
from games.services.reviews import order_review
from games.signals import result_changed

logger = logging.getLogger(__name__)

BETWEEN_ROUNDS = timedelta(seconds=20)
#: A bot's task that has waited this long is dropped. The sweep takes the longest due first.
LEFT_TO_THE_SWEEP = timedelta(seconds=1)
#: With this much time left, a bot's turn no longer waits for the workers of its own queue.
LAST_CALL = timedelta(seconds=2)


def deal_when_ready(locked: LockedMatch) -> None:
    clock = locked.match.clock
    if clock.phase not in {Phase.WAITING, Phase.BETWEEN} or locked.match.is_paused:
        return
    if clock.expired or not any(seat.is_awaited for seat in locked.seats):
        _begin_round(locked)


def play_on(locked: LockedMatch, state: Any) -> None:
    if locked.match.rules.clock_runs_on(state):
        call_bots(locked, state)
    else:
        start_turn(locked, state)


def start_turn(locked: LockedMatch, state: Any) -> None:
    match = locked.match
    match.turn = match.rules.turn(state)
    if match.is_sealed and not locked.mover.played_by:
        match.clock = match.clock.restarted(Phase.SEALED, match.arrive_time)
    else:
        match.clock = match.clock.restarted(Phase.RUNNING, match.turn_time)
    call_bots(locked, state)


def wake(locked: LockedMatch) -> None:
    """Go on after a pause."""
    match = locked.match
    if match.round and match.clock.phase is Phase.RUNNING:
        call_bots(locked, match.round.current_state())
    deal_when_ready(locked)


def end_round(locked: LockedMatch) -> None:
    match = locked.match
    if not has_rounds_to_play(match):
        finish(locked)
        return
    _order_review(locked)
    store_results(locked)
    match.turn = match.bot_due = None
    # Somebody who plays only bots keeps nobody waiting. If they never return, see `cleanup`.
    is_alone = sum(not seat.bot for seat in locked.seats) == 1
    match.clock = match.clock.restarted(Phase.BETWEEN, None if is_alone else BETWEEN_ROUNDS)
    deal_when_ready(locked)


def forfeit(locked: LockedMatch, seat: Seat, *, cause: Event.Kind, **params: object) -> None:
    locked.log(cause, seat, **params)
    store_results(locked)
    if locked.match.status == Match.Status.FINISHED:
        return
    if sum(not other.forfeited for other in locked.seats) == 1:
        finish(locked, called_off=locked.match.status == Match.Status.WAITING)
    elif locked.match.round and locked.match.turn == seat.position:
        # The stand-in gets a turn of its own, or its move might be the one that comes too late.
        start_turn(locked, locked.match.round.current_state())
    else:
        deal_when_ready(locked)


def finish(locked: LockedMatch, *, called_off: bool = False) -> None:
    match = locked.match
    match.was_called_off = called_off
    match.status = Match.Status.FINISHED
    if match.finished_at is None:
        match.finished_at = locked.now
        tell_of_ending(match, locked.seats)
    match.turn = match.bot_due = None
    match.clock = Clock(Phase.STOPPED, locked.now)
    _order_review(locked)
    store_results(locked)


def store_results(locked: LockedMatch) -> None:
    for seat, result in zip(locked.seats, results_of(locked.match), strict=True):
        seat.total, seat.forfeited = result.total, result.forfeited
        seat.place = result.place if locked.match.has_result else None
    Seat.objects.bulk_update(locked.seats, ["total", "forfeited", "place"])
    if locked.match.finished_at:
        result_changed.send(sender=Match, match=locked.match)


def store_timeouts(locked: LockedMatch) -> None:
    for seat, timeouts in zip(locked.seats, timeouts_of(locked.match), strict=True):
        seat.timeouts = timeouts
    Seat.objects.bulk_update(locked.seats, ["timeouts"])


def _order_review(locked: LockedMatch) -> None:
    """A round among bots is reviewed only if somebody opens its replay."""
    if locked.match.round and any(seat.player_id for seat in locked.seats):
        order_review(round_=locked.match.round)


def _begin_round(locked: LockedMatch) -> None:
    """Take up a round that a ruling has left unfinished, or else deal."""
    match = locked.match
    if round_ := unfinished_round(match):
        locked.log(Event.Kind.WENT_ON, round=round_.number)
    else:
        round_ = _deal(match)
        locked.log(Event.Kind.DEALT, round=round_.number)
    match.status = Match.Status.PLAYING
    match.current_round = round_
    match.version += 1
    for seat in locked.seats:
        seat.ready = False
    match.seats.update(ready=False)
    start_turn(locked, round_.current_state())


def _deal(match: Match) -> Round:
    number = numbers_to_deal(match)[0]
    round_ = Round(
        match=match,
        number=number,
        first=number % match.players,
        deal=match.rules.deal(match.equipment, chance.source()),
    )
    round_.store(round_.opening_state())
    round_.save()
    return round_


def call_bots(locked: LockedMatch, state: Any) -> None:
    """Write down when the bots are due, if any of them may act."""
    match = locked.match
    actors = () if match.is_paused else actors_of(match, state)
    if not any(locked.seats[position].played_by for position in actors):
        match.bot_due = None
        return
    match.bot_due = locked.now + _bot_pause(locked)
    transaction.on_commit(partial(_hurry_bot, match.id, match.bot_due))


def _bot_pause(locked: LockedMatch) -> timedelta:
    match = locked.match
    stand_in_to_move = any(seat.forfeited and seat.position == match.turn for seat in locked.seats)
    if stand_in_to_move or not any(seat.is_attended for seat in locked.seats):
        return timedelta()
    # A turn of several actions must stay clear of the last call, for all the courtesy.
    spare = max((match.clock.left or timedelta()) - 2 * LAST_CALL, timedelta())
    return min(bot_pause_of(match.game), spare / 4)


def _hurry_bot(match_id: UUID, due: datetime) -> None:
    expires = max(due, timezone.now()) + LEFT_TO_THE_SWEEP
    try:
        current_app.send_task("games.tasks.play_bot", [str(match_id)], eta=due, expires=expires)
    except Exception as error:
        # The move is committed and must be acknowledged. The sweep finds the bot anyway.
        logger.warning("Could not queue a bot's turn: %s", error)
