"""The second phase: tiles go from one cell of the layout to another."""

from core.input_errors import Illegal, gettext_noop
from games.zaxo.rules import finish
from games.zaxo.rules.grid import Cell
from games.zaxo.rules.layout import Layout, check_fit, lay, lift
from games.zaxo.rules.lines import winning_lines
from games.zaxo.rules.notation import Action, Placement
from games.zaxo.rules.tiles import NAMES


def liftable(layout: Layout, locked: Cell | None) -> list[Cell]:
    """The tiles that a turn may start with. The inner ones among them can only move to win."""
    return sorted(layout.keys() - {locked})


def move(layout: Layout, locked: Cell | None, placement: Placement) -> Layout:
    """Lift one tile and lay it again, or raise `Illegal`. An inner tile leaves its joker behind."""
    face, cell, source = placement
    if source is None:
        raise Illegal(gettext_noop("While rebuilding, you move a tile that is on the table."))
    if source not in layout:
        raise Illegal(gettext_noop("There is no tile to lift on that cell."))
    if source == locked:
        raise Illegal(gettext_noop("The tile that was moved in the last turn may not be lifted."))
    if NAMES[face] != NAMES[layout[source]]:
        raise Illegal(gettext_noop("You must lay the same tile that you lifted."))
    if cell == source:
        raise Illegal(gettext_noop("A lifted tile must go to a different cell."))
    rest = lift(layout, source)
    check_fit(rest, cell, face)
    return lay(rest, cell, face)


def play(layout: Layout, locked: Cell | None, action: Action) -> tuple[Layout, tuple[Cell, ...]]:
    """Judge a whole action. Gives the layout after it, and the cells of its jokers."""
    first = action[0]
    layout = move(layout, locked, first)
    jokers = _joker(layout, first)
    if len(action) == 1:
        if jokers and not winning_lines(layout, first.cell):
            raise Illegal(
                gettext_noop("An inner tile may be lifted only to close a line of five or more.")
            )
        return layout, jokers
    second = action[1]
    finish.check_first(layout, first.cell)
    if second.source == first.cell:
        raise Illegal(gettext_noop("A two-tile finish needs two different tiles."))
    if second.source in jokers:
        raise Illegal(gettext_noop("A joker may not be lifted."))
    layout = move(layout, locked, second)
    finish.check_second(layout, first.cell, second.cell)
    return layout, jokers + _joker(layout, second)


def _joker(after: Layout, placement: Placement) -> tuple[Cell, ...]:
    source = placement.source
    return (source,) if source is not None and source in after else ()
