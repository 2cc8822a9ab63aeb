"""The coloured lines that run across a layout, and the cells in which they can be closed."""

from collections.abc import Iterator
from typing import NamedTuple

from games.zaxo.rules.grid import OPPOSITE, Cell, neighbours
from games.zaxo.rules.layout import Layout
from games.zaxo.rules.tiles import EXITS, Pattern

WINNING_LENGTH = 5


class Line(NamedTuple):
    colour: str
    #: In the order in which the line runs through them.
    cells: tuple[Cell, ...]
    closed: bool

    @property
    def wins(self) -> bool:
        return self.closed and len(self.cells) >= WINNING_LENGTH


class Gap(NamedTuple):
    """A winning line that lacks two tiles, seen from the cell of the first."""

    #: What the first tile must show to lead the line on to the second.
    pattern: Pattern
    #: Once the first is laid, whatever fits this cell closes the line.
    second: Cell
    #: The part of the line that is already there.
    cells: tuple[Cell, ...]


def follow(layout: Layout, start: Cell, side: int) -> tuple[list[Cell], Cell]:
    """Leave a cell by one side. Gives the tiles passed, and the empty cell or `start` reached."""
    passed = []
    cell = neighbours(start)[side]
    while cell in layout and cell != start:
        passed.append(cell)
        side = EXITS[layout[cell]][OPPOSITE[side]]
        cell = neighbours(cell)[side]
    return passed, cell


def trace(layout: Layout, cell: Cell, colour: str) -> Line:
    """The whole of the line that has this colour on this tile.

    >>> trace({(0, 0): "BBGGRR", (1, 0): "GRRBBG"}, (0, 0), "B")
    Line(colour='B', cells=((0, 0), (1, 0)), closed=False)
    """
    face = layout[cell]
    ahead, end = follow(layout, cell, face.index(colour))
    if end == cell:
        return Line(colour, (cell, *ahead), closed=True)
    behind, _ = follow(layout, cell, face.rindex(colour))
    return Line(colour, (*reversed(behind), cell, *ahead), closed=False)


def winning_lines(layout: Layout, cell: Cell) -> tuple[Line, ...]:
    """The winning lines through one tile."""
    lines = (trace(layout, cell, colour) for colour in sorted(set(layout[cell])))
    return tuple(line for line in lines if line.wins)


def wins_at(layout: Layout, cell: Cell) -> bool:
    """Whether a tile laid on this empty cell wins.

    It does not matter which: a tile has a colour on two sides only, so any tile that matches
    both ends of a line joins them.
    """
    for side, neighbour in enumerate(neighbours(cell)):
        if neighbour in layout:
            passed, end = follow(layout, cell, side)
            if end == cell and len(passed) + 1 >= WINNING_LENGTH:
                return True
    return False


def gaps(layout: Layout, cell: Cell, pattern: Pattern) -> Iterator[Gap]:
    """The two-tile finishes that could start on an empty cell with this pattern.

    The line has to leave the cell by two sides that lead to the same other empty cell.
    """
    arrivals: dict[Cell, list[tuple[int, list[Cell]]]] = {}
    for side in range(6):
        passed, end = follow(layout, cell, side)
        if end == cell:
            continue
        for other_side, other_passed in arrivals.setdefault(end, []):
            cells = (*other_passed, *passed)
            if len(cells) + 2 < WINNING_LENGTH:
                continue
            if not (passed and other_passed) or pattern[side] == pattern[other_side]:
                sides = list(pattern)
                sides[side] = sides[other_side] = pattern[side if passed else other_side]
                yield Gap("".join(sides), end, cells)
        arrivals[end].append((side, passed))
