"""What a page needs to help a player compose an action. It comes from the view alone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.chaos.rules import options
from games.chaos.rules.board import Side, Square
from games.chaos.rules.moving import goal_is_barred
from games.chaos.rules.state import LastMove
from games.chaos.rules.view import View


@dataclass(frozen=True, slots=True, kw_only=True)
class Hints:
    #: The viewer's side that moves now, or else next. None if all of theirs are skipped.
    side: Side | None
    #: Where that side could take each piece as the board stands, so that a player can plan ahead.
    moves: Mapping[Square, tuple[Square, ...]]
    #: Whether the three-player rule keeps that side out of its goal row.
    barred: bool
    #: For each side of another seat, its move if the viewer may challenge it.
    challenges: Mapping[Side, LastMove | None]
    searchable: tuple[Square, ...]
    #: How many pieces conceding would cost, or 0 if the viewer is not searching.
    price: int


def hints(view: View, draft: str) -> Hints:
    """No action of Chaos has a second step that depends on the first, so the draft is unused."""
    side = _next_side(view)
    moves: dict[Square, tuple[Square, ...]] = {}
    if not view.searching:
        for step in options.steps(replace(view, side=side, turn=view.seat, search=None)):
            moves[step.source] = (*moves.get(step.source, ()), step.target)
    squares = options.challengeable(view)
    open_moves = {m.side: m for m in view.last_moves if m.open and m.target in squares}
    rivals = (Side(each) for each, seat in enumerate(view.holders) if seat != view.seat)
    left = sum(view.left[own] for own in view.own_sides)
    return Hints(
        side=side,
        moves=moves,
        barred=side is not None
        and goal_is_barred(side, players=view.players, pieces=view.pieces, arrived=view.arrived),
        challenges={rival: open_moves.get(rival) for rival in rivals},
        searchable=tuple(options.searchable(view)),
        price=min(view.search.owed + 1, left) if view.search and view.searching else 0,
    )


def _next_side(view: View) -> Side | None:
    if (now := view.side) is None:
        return None
    waiting = (side for side in view.own_sides if side not in view.skipped)
    return min(waiting, key=lambda side: (side - now) % len(view.holders), default=None)
