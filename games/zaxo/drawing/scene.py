"""A layout with its marks, in the form that templates loop over."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.utils.safestring import SafeString

from games.zaxo.drawing.hexagons import centre, reading_order
from games.zaxo.drawing.tiles import art
from games.zaxo.drawing.words import COLOURS
from games.zaxo.rules.grid import Cell
from games.zaxo.rules.layout import Layout
from games.zaxo.rules.lines import Line, trace
from games.zaxo.rules.notation import format_cell

#: More cells than any layout is wide or high.
SPAN = 256


@dataclass(frozen=True, slots=True)
class Spot:
    """Something that is drawn on a cell."""

    cell: Cell
    #: Whether a closed line runs through this tile.
    closed: bool = False
    #: Why this tile stands out: it is a joker, say, or was laid last.
    mark: str = ""
    label: str = ""
    art: SafeString | None = None
    #: What lifting it would mean, while rebuilding.
    lift: str = ""
    #: Why it is an inner tile, if that is what lifting it would mean.
    why: str = ""

    @property
    def name(self) -> str:
        return format_cell(self.cell)

    @property
    def transform(self) -> str:
        return "translate({} {})".format(*centre(self.cell))


def tile_spots(
    layout: Layout, *, prefix: str, marks: Mapping[Cell, str], closed: Iterable[Line]
) -> list[Spot]:
    numbers = number_lines(layout)
    closed_colours = defaultdict(list)
    for line in closed:
        for cell in line.cells:
            closed_colours[cell].append(line.colour)
    return [
        Spot(
            cell,
            closed=bool(closed_colours[cell]),
            mark=marks.get(cell, ""),
            art=art(layout[cell], prefix, numbers[cell], closed_colours[cell]),
        )
        for cell in reading_order(layout)
    ]


def number_lines(layout: Layout) -> Mapping[Cell, Mapping[str, int]]:
    """For each tile and colour, a number that all the parts of one line share.

    It depends on the line alone, so a move leaves the other lines' tiles as they were drawn.
    """
    numbers: dict[Cell, dict[str, int]] = {cell: {} for cell in layout}
    for start in sorted(layout):
        q, r = start
        for index, colour in enumerate(COLOURS):
            if colour in layout[start] and colour not in numbers[start]:
                number = (q % SPAN * SPAN + r % SPAN) * len(COLOURS) + index
                for cell in trace(layout, start, colour).cells:
                    numbers[cell][colour] = number
    return numbers
