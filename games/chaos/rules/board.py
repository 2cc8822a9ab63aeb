"""The board: eight squares by eight without the corners, and the ways across it."""

from collections.abc import Container, Mapping
from enum import IntEnum
from typing import TypeAlias

#: A file and a rank, such as "b2".
Square: TypeAlias = str


class Side(IntEnum):
    """In the order of play. A piece's colour is named by the side on whose row it started."""

    SOUTH = 0
    WEST = 1
    NORTH = 2
    EAST = 3


SIDES = tuple(Side)

#: File and rank of every square, counted from 0, in alphabetical order.
COORDINATES: Mapping[Square, tuple[int, int]] = {
    f"{file}{y + 1}": (x, y)
    for x, file in enumerate("abcdefgh")
    for y in range(8)
    if not {x, y} <= {0, 7}
}
_SQUARES = {place: square for square, place in COORDINATES.items()}

#: The tables below are indexed by side.
_FORWARD = ((0, 1), (1, 0), (0, -1), (-1, 0))
GOAL = 7

#: How many rows each square lies ahead of the side's start row.
PROGRESS: tuple[Mapping[Square, int], ...] = tuple(
    {square: (y, x, GOAL - y, GOAL - x)[side] for square, (x, y) in COORDINATES.items()}
    for side in Side
)
START_ROWS = tuple(frozenset(s for s, row in rows.items() if row == 0) for rows in PROGRESS)
GOAL_ROWS = tuple(frozenset(s for s, row in rows.items() if row == GOAL) for rows in PROGRESS)
FIELD = frozenset(COORDINATES).difference(*START_ROWS)


def _paths(side: Side, source: Square) -> dict[Square, Square | None]:
    (x, y), (fx, fy) = COORDINATES[source], _FORWARD[side]
    allowed = FIELD | START_ROWS[side] | GOAL_ROWS[side]
    paths: dict[Square, Square | None] = {}
    for ahead, right in ((1, 0), (1, -1), (1, 1), (0, -1), (0, 1)):
        dx, dy = ahead * fx + right * fy, ahead * fy - right * fx
        step = _SQUARES.get((x + dx, y + dy))
        jump = _SQUARES.get((x + 2 * dx, y + 2 * dy))
        if step in allowed:
            paths[step] = None
        if jump in allowed:
            paths[jump] = step
    return dict(sorted(paths.items()))


#: For each square that a side may move from: where to, and over which square if it is a jump.
PATHS: tuple[Mapping[Square, Mapping[Square, Square | None]], ...] = tuple(
    {source: _paths(side, source) for source in sorted(FIELD | START_ROWS[side])} for side in Side
)


def nearest_empty(square: Square, occupied: Container[Square]) -> Square:
    """The closest empty square of the field as the crow flies; the alphabet parts equals.

    >>> nearest_empty("d8", {"d7"})
    'c7'
    """
    x, y = COORDINATES[square]
    return min(
        ((cx - x) ** 2 + (cy - y) ** 2, candidate)
        for candidate, (cx, cy) in COORDINATES.items()
        if candidate in FIELD and candidate not in occupied
    )[1]
