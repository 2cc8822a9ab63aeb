"""The recent actions that a view holds, as beats for the script to play in order.

Each beat starts from a position of its own, which comes from undoing the later ones. Where the
view has lost an action in between, the pieces simply jump.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from django.utils.translation import gettext

from games.chaos.drawing import words
from games.chaos.drawing.plan import Arrow, Plan
from games.chaos.drawing.scene import Pieces
from games.chaos.rules.board import START_ROWS, Square
from games.chaos.rules.state import Cause, LastMove, Sighting
from games.chaos.rules.view import View

TAKEN_OFF = (Cause.REMOVED, Cause.CONCEDED)


@dataclass(frozen=True, kw_only=True)
class Beat:
    #: That of its action. The opening is 0, and the end comes after the last action.
    number: int
    kind: Literal["opening", "move", "pass", "show", "remove", "end"]
    text: str
    #: The pieces that do something, on the squares where they begin.
    actors: Pieces
    #: The pieces that stand by.
    others: Pieces
    target: Square | None = None
    arrow: Arrow | None = None


def pieces_in(view: View) -> dict[Square, int | None]:
    return {square: view.colours[square] if view.colours else None for square in view.pieces}


def story(view: View, names: Sequence[str]) -> list[Beat]:
    plan, pieces = Plan.facing(view), pieces_in(view)
    beats = []
    if view.outcome:
        text = gettext("The round is over, and every piece is turned up.")
        beats.append(Beat(number=view.actions + 1, kind="end", text=text, actors=pieces, others={}))

    actions: dict[int, LastMove | list[Sighting]] = {move.number: move for move in view.last_moves}
    actions |= {n: list(seen) for n, seen in groupby(view.sightings, lambda seen: seen.number)}
    for _, action in sorted(actions.items(), reverse=True):
        if isinstance(action, LastMove):
            beat = _move(action, pieces, plan, words.describe_move(action, view, names))
        else:
            beat = _sighting(action, pieces, plan, words.describe_sightings(action, names))
        beats.append(beat)
        # A colour that one beat shows is not carried into the others.
        pieces = {**beat.others, **(beat.actors if view.colours else dict.fromkeys(beat.actors))}

    # Until a side moves twice, the view still holds every move since the start.
    if view.turns <= len(view.holders):
        start = {square: side for side in range(len(view.holders)) for square in START_ROWS[side]}
        text = gettext("Remember the colours: the pieces are about to be turned over.")
        beats.append(Beat(number=0, kind="opening", text=text, actors=start, others={}))
    return beats[::-1]


def _move(move: LastMove, after: Pieces, plan: Plan, text: str) -> Beat:
    if move.source is None or move.target is None:
        return Beat(number=move.number, kind="pass", text=text, actors={}, others=after)
    return Beat(
        number=move.number,
        kind="move",
        text=text,
        actors={move.source: after.get(move.target)},
        others=_without(after, move.source, move.target),
        target=move.target,
        arrow=plan.arrow(move.side, move.source, move.target),
    )


def _sighting(sightings: Sequence[Sighting], after: Pieces, plan: Plan, text: str) -> Beat:
    seen, back = sightings[0], sightings[0].put_back
    actors = {each.square: each.colour for each in sightings}
    return Beat(
        number=seen.number,
        kind="remove" if seen.cause in TAKEN_OFF else "show",
        text=text,
        actors=actors,
        others=_without(after, *actors, back),
        target=back,
        arrow=plan.arrow(seen.colour or 0, seen.square, back) if back else None,
    )


def _without(pieces: Pieces, *squares: Square | None) -> Pieces:
    return {square: colour for square, colour in pieces.items() if square not in squares}
