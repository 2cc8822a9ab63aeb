"""Bots' turns. A bot thinks in a child process, and its move is stored like any other."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from core.refusals import Conflict
from games import chance
from games.models import Match, Move, Seat
from games.protocols.bots import Level
from games.registry import bots_of
from games.selectors.history import moves_of
from games.selectors.rounds import actors_of
from games.selectors.uptime import settle
from games.services.locking import locked_match
from games.services.moves import submit_action
from games.services.progress import LAST_CALL
from games.thinking import Priority, ThinkingFailed, think
from games.thinking.turns import RoundSoFar, ask_bot

logger = logging.getLogger(__name__)

#: If the worker that claimed a turn dies, another takes it after this long at the most.
LEASE = timedelta(seconds=10)
SHORTEST_LEASE = timedelta(seconds=1)
LONGEST_THOUGHT = timedelta(seconds=4)
SHORTEST_THOUGHT = timedelta(seconds=0.1)
#: Who answers for a level that has failed. Both are careful, and need little time.
UNDERSTUDIES = {
    Level.STRONG: Level.MEDIUM,
    Level.MEDIUM: Level.STAND_IN,
    Level.CASUAL: Level.STAND_IN,
    Level.EASY: Level.STAND_IN,
}


def play_bot(*, match_id: UUID) -> None:
    """Ask each bot that may act, until one wants to."""
    now = timezone.now()
    row = Match.objects.filter(pk=match_id)
    due = row.filter(bot_due__lte=now)
    if (unclaimed := due.first()) is None:
        return
    claimed_until = now + _lease(unclaimed, now)
    # Of two workers that were handed the same turn, only one gets a row back.
    if not due.update(bot_due=claimed_until):
        return
    match = row.select_related("current_round").get()
    if match.round is None:
        return
    state, seats = match.round.current_state(), list(match.seats.all())
    so_far = RoundSoFar(
        match.game,
        match.rules.dump(match.round.opening_state()),
        [(move.seat.position, move.action) for move in moves_of(match.round)],
    )
    clock, _given_back = settle(match.clock, now)
    until = min(now + LEASE, clock.deadline or now + LEASE)
    for position in actors_of(match, state):
        seat = seats[position]
        if not seat.played_by:
            continue
        to_move = match.rules.turn(state) == position
        levels = [seat.played_by]
        if to_move and seat.played_by in UNDERSTUDIES:
            levels.append(UNDERSTUDIES[seat.played_by])
        action = _first_answer(levels, so_far, seat, until)
        if action is None and to_move:
            action = match.rules.timeout_action(state, chance.source())
        if action:
            with suppress(Conflict):  # The match moved on while the bot thought.
                submit_action(
                    seat=seat, version=match.version, action=action, source=Move.Source.BOT
                )
            return
    # Only our own claim is cleared: a move made meanwhile has set a time of its own.
    row.filter(bot_due=claimed_until).update(bot_due=None)


def move_for_late_bot(*, match_id: UUID) -> None:
    """Make the last-resort move for a bot that is about to run out of time, without thinking."""
    with locked_match(match_id) as locked:
        match = locked.match
    if match.round is None or match.turn is None or match.deadline is None:
        return
    seat = locked.seats[match.turn]
    if not seat.played_by or match.deadline > locked.now + LAST_CALL:
        return
    action = match.rules.timeout_action(match.round.current_state(), chance.source())
    with suppress(Conflict):  # The bot has answered after all, or its time is up.
        submit_action(seat=seat, version=match.version, action=action, source=Move.Source.BOT)
        logger.error("The %s bot failed in match %s: it came too late.", seat.played_by, match_id)


def _lease(match: Match, now: datetime) -> timedelta:
    """On a short clock, half of what is left, so that another worker can still move in time."""
    if match.deadline is None:
        return LEASE
    return min(LEASE, max((match.deadline - now) / 2, SHORTEST_LEASE))


def _first_answer(
    levels: list[Level], so_far: RoundSoFar, seat: Seat, until: datetime
) -> str | None:
    for level in levels:
        # Half of what is left, so that there is always time for whatever must follow.
        limit = min(LONGEST_THOUGHT, (until - timezone.now()) / 2)
        if limit < SHORTEST_THOUGHT:
            logger.warning("The %s bot had no time to think in match %s.", level, seat.match_id)
            break
        try:
            return think(
                ask_bot,
                bots_of(so_far.game)[level],
                so_far,
                seat.position,
                seat.seed,
                seconds=limit.total_seconds(),
                priority=Priority.BOT,
            )
        except ThinkingFailed as failure:
            logger.error("The %s bot failed in match %s: %s.", level, seat.match_id, failure)
    return None
