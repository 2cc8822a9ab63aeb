"""The conditions of a two-tile finish, which are the same in both phases."""

from core.input_errors import Illegal, gettext_noop
from games.zaxo.rules.grid import Cell
from games.zaxo.rules.layout import Layout
from games.zaxo.rules.lines import winning_lines


def check_first(layout: Layout, first: Cell) -> None:
    """Judge the layout once the first of two tiles is laid."""
    if winning_lines(layout, first):
        raise Illegal(gettext_noop("The first tile wins by itself, so lay it alone."))


def check_second(layout: Layout, first: Cell, second: Cell) -> None:
    """Judge the layout once both tiles are laid."""
    lines = winning_lines(layout, second)
    if not lines:
        raise Illegal(gettext_noop("These two tiles close no line of five or more tiles."))
    if not any(first in line.cells for line in lines):
        raise Illegal(gettext_noop("Both tiles must lie on the line that they close."))
