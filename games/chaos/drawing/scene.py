"""A position ready for a template, for the live board and for still pictures alike."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from games.chaos.drawing.plan import Arrow, Edge, Plan
from games.chaos.rules.board import COORDINATES, GOAL_ROWS, SIDES, Square

#: From an occupied square to the colour that shows there, if any.
Pieces = Mapping[Square, int | None]


class Spot(NamedTuple):
    name: Square
    transform: str
    shaded: bool
    goal: int | None
    occupied: bool
    colour: int | None


@dataclass(frozen=True)
class Scene:
    prefix: str
    edges: list[Edge]
    squares: list[Spot]
    arrows: list[Arrow]

    @property
    def pieces(self) -> list[Spot]:
        return [square for square in self.squares if square.occupied]


def scene(
    plan: Plan, *, prefix: str, sides: int, pieces: Pieces, moves: Iterable[tuple[int, str, str]]
) -> Scene:
    """`moves` get an arrow each. `prefix` keeps the drawing's ids apart from others on the page."""
    edges, empty = _empty_board(plan, sides)
    squares = [
        spot._replace(occupied=True, colour=pieces[spot.name]) if spot.name in pieces else spot
        for spot in empty
    ]
    return Scene(prefix, list(edges), squares, [plan.arrow(*move) for move in moves])


@cache
def _empty_board(plan: Plan, sides: int) -> tuple[tuple[Edge, ...], tuple[Spot, ...]]:
    edges = tuple(plan.edge(side, in_play=side < sides) for side in range(len(SIDES)))
    return edges, tuple(
        Spot(
            name=name,
            transform=plan.centre(name).transform,
            shaded=sum(COORDINATES[name]) % 2 == 0,
            goal=next((side for side in range(sides) if name in GOAL_ROWS[side]), None),
            occupied=False,
            colour=None,
        )
        for name in sorted(COORDINATES, key=plan.reading_order)
    )
