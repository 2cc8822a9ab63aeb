"""Where cells lie in a drawing. The sizes agree with templates/games/zaxo/shapes.html."""

from collections.abc import Iterable
from typing import NamedTuple

from games.zaxo.rules.grid import ORIGIN, Cell

CELL_WIDTH = 88
ROW_HEIGHT = 76
#: From the centre of an outermost cell to the edge of the drawing.
MARGIN = 66


class Frame(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def __str__(self) -> str:
        return " ".join(map(str, self))


def centre(cell: Cell) -> tuple[int, int]:
    q, r = cell
    return CELL_WIDTH * q + CELL_WIDTH // 2 * r, ROW_HEIGHT * r


def reading_order(cells: Iterable[Cell]) -> list[Cell]:
    """Row by row from the top, so that each tile also covers the shadow of those above it."""
    return sorted(cells, key=lambda cell: cell[::-1])


def frame(cells: Iterable[Cell], *, at_least: int = 0) -> Frame:
    """The box round these cells, as an SVG viewBox.

    >>> str(frame([(0, 0), (1, 0)]))
    '-66 -66 220 132'
    """
    xs, ys = zip(*map(centre, list(cells) or [ORIGIN]), strict=True)
    width = max(max(xs) - min(xs) + 2 * MARGIN, at_least)
    height = max(max(ys) - min(ys) + 2 * MARGIN, at_least)
    return Frame((min(xs) + max(xs) - width) // 2, (min(ys) + max(ys) - height) // 2, width, height)
