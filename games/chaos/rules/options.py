"""What a seat may do. All of it is worked out from a view, so none of it can betray a colour."""

from random import Random

from games.chaos.rules.board import FIELD, GOAL_ROWS, PATHS, START_ROWS, Square
from games.chaos.rules.moving import goal_is_barred
from games.chaos.rules.notation import CONCEDE, PASS, Challenge, Step, TurnUp
from games.chaos.rules.view import View


def steps(view: View) -> list[Step]:
    """The viewer's moves and jumps, sorted."""
    side, pieces = view.side, set(view.pieces)
    if side is None or not view.to_move:
        return []
    barred = goal_is_barred(side, players=view.players, pieces=pieces, arrived=view.arrived)
    closed = pieces | GOAL_ROWS[side] if barred else pieces
    return [
        Step(source, target)
        for source in view.pieces
        if source not in view.arrived
        for target, over in PATHS[side].get(source, {}).items()
        if target not in closed and (over is None or over in pieces)
    ]


def challengeable(view: View) -> list[Square]:
    """Where the viewer may challenge, oldest move first."""
    own = view.own_sides
    if view.search or not any(view.left[side] for side in own):
        return []
    return [
        move.target
        for move in view.last_moves
        if move.target and move.open and move.side not in own
    ]


def searchable(view: View) -> list[Square]:
    """The pieces that the viewer may turn up, sorted."""
    if view.search is None or not view.searching:
        return []
    return [square for square in view.pieces if square not in view.search.turned]


def legal_actions(view: View) -> list[str]:
    actions = [*steps(view), *map(Challenge, challengeable(view)), *map(TurnUp, searchable(view))]
    ways_out = [PASS] if view.to_move else [CONCEDE] if view.searching else []
    return sorted([*map(str, actions), *ways_out])


def timeout_action(view: View, rng: Random) -> str:
    """Clear the start row, which another side needs as its goal, and otherwise do the least."""
    if view.search or view.side is None:
        return CONCEDE
    start_row = START_ROWS[view.side]
    clearing = [step for step in steps(view) if step.source in start_row and step.target in FIELD]
    return str(rng.choice(clearing)) if clearing else PASS
