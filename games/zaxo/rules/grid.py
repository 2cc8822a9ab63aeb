"""The hexagonal grid, in axial coordinates."""

from collections.abc import Container
from functools import lru_cache
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]

ORIGIN: Cell = (0, 0)

#: Where sides 0 to 5 lead, clockwise from east.
STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

#: For each side, the side of the neighbour that it touches.
OPPOSITE = (3, 4, 5, 0, 1, 2)


@lru_cache(maxsize=2048)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The six cells round this one, by side.

    >>> neighbours((2, 0))[:3]
    ((3, 0), (2, 1), (1, 1))
    """
    q, r = cell
    return tuple((q + dq, r + dr) for dq, dr in STEPS)


def reachable(start: Cell, within: Container[Cell]) -> set[Cell]:
    """The cells that a walk from `start` can visit without leaving `within`.

    >>> sorted(reachable((0, 0), {(1, 0), (5, 5)}))
    [(0, 0), (1, 0)]
    """
    found = {start}
    waiting = [start]
    while waiting:
        for cell in neighbours(waiting.pop()):
            if cell in within and cell not in found:
                found.add(cell)
                waiting.append(cell)
    return found
