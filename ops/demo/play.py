"""Bots that play for the demo's members."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from games.models import Match, Move
from games.protocols.bots import Level
from games.registry import bots_of
from games.services import seats
from games.services.moves import submit_action
from ops.demo.dispute import miss_a_turn


def play_match(match: Match, levels: Mapping[str, Level], *, time_out: bool = False) -> None:
    """Play every round. `levels` says how well each player plays, by name."""
    while match.status != Match.Status.FINISHED:
        for seat in match.seats.all():
            seats.say_ready(seat=seat)
        match.refresh_from_db()
        _play_round(match, levels, time_out=time_out)
        match.refresh_from_db()


def _play_round(match: Match, levels: Mapping[str, Level], *, time_out: bool) -> None:
    if match.round is None:
        raise RuntimeError("The round was not dealt, though everybody is ready.")
    rules, state, version = match.rules, match.round.current_state(), match.version
    table = list(match.seats.select_related("player"))
    views: dict[int, list[Any]] = defaultdict(list)
    while rules.turn(state) is not None:
        for seat in table:
            views[seat.position].append(rules.view(state, seat.position))
        if time_out and version == 1:  # The opening turn is the only one that every deal has.
            miss_a_turn(match)
            state, version = match.rounds.get().current_state(), version + 1
            continue
        for seat in (table[position] for position in rules.actors(state)):
            bot = bots_of(match.game)[levels[str(seat)]]
            if action := bot(views[seat.position], seat.seed):
                submit_action(seat=seat, version=version, action=action, source=Move.Source.BOT)
                state, version = rules.apply(state, seat.position, action), version + 1
                break
