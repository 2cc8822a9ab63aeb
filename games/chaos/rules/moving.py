"""A turn: a side moves a piece of any colour, or passes."""

from collections.abc import Collection
from dataclasses import replace

from core.input_errors import Illegal, gettext_noop
from games.chaos.rules.board import GOAL_ROWS, PATHS, PROGRESS, START_ROWS, Side, Square
from games.chaos.rules.notation import Step
from games.chaos.rules.state import LastMove, State
from games.chaos.rules.traces import close_move, lose_sight


def goal_is_barred(
    side: Side, *, players: int, pieces: Collection[Square], arrived: Collection[Square]
) -> bool:
    """Whether the three-player rule keeps the side out of its goal row."""
    return players == 3 and any(s in pieces and s not in arrived for s in START_ROWS[side])


def move(state: State, side: Side, step: Step) -> State:
    _check(state, side, step)
    source, target = step.source, step.target
    colours = dict(state.colours)
    colours[target] = colours.pop(source)
    forward = PROGRESS[side][target] > PROGRESS[side][source]
    last = LastMove(state.actions, side, source, target, open=True, bluff=colours[target] != side)
    return replace(
        state,
        colours=colours,
        arrived=state.arrived | {target} if target in GOAL_ROWS[side] else state.arrived,
        last_moves=_with(last, close_move(state.last_moves, source)),
        sightings=lose_sight(state.sightings, source),
        turns=state.turns + 1,
        idle_turns=0 if forward else state.idle_turns + 1,
    )


def pass_turn(state: State, side: Side) -> State:
    last = LastMove(state.actions, side, None, None, open=False, bluff=False)
    return replace(
        state,
        last_moves=_with(last, state.last_moves),
        turns=state.turns + 1,
        idle_turns=state.idle_turns + 1,
    )


def _check(state: State, side: Side, step: Step) -> None:
    source, target, pieces = step.source, step.target, state.colours
    if source not in pieces:
        raise Illegal(gettext_noop("There is no piece on %(square)s."), square=source)
    if source in state.arrived:
        raise Illegal(gettext_noop("That piece has arrived, and never moves again."))
    if source not in PATHS[side]:
        raise Illegal(gettext_noop("You may only move pieces in the field or on your start row."))
    if target not in PATHS[side][source]:
        if target not in PATHS[side] and target not in GOAL_ROWS[side]:
            raise Illegal(
                gettext_noop("A move must end in the field, on your start row or on your goal row.")
            )
        raise Illegal(
            gettext_noop(
                "A piece goes one square forward, sideways or diagonally forward, "
                "or jumps one piece in such a direction."
            )
        )
    if target in pieces:
        raise Illegal(gettext_noop("There is already a piece on %(square)s."), square=target)
    over = PATHS[side][source][target]
    if over is not None and over not in pieces:
        raise Illegal(gettext_noop("There is no piece on %(square)s to jump."), square=over)
    if target in GOAL_ROWS[side] and goal_is_barred(
        side, players=state.players, pieces=pieces, arrived=state.arrived
    ):
        raise Illegal(
            gettext_noop("With three players, clear your start row before you enter your goal row.")
        )


def _with(last: LastMove, earlier: tuple[LastMove, ...]) -> tuple[LastMove, ...]:
    return (*(move for move in earlier if move.side != last.side), last)
