"""The tiles on the table: where another fits, and which lie on the outside.

No function changes the layout that it is given.
"""

from collections.abc import Container, Iterator, Mapping
from typing import TypeAlias

from core.input_errors import Illegal, gettext_noop
from games.zaxo.rules.grid import ORIGIN, Cell, neighbours, reachable
from games.zaxo.rules.notation import Placement
from games.zaxo.rules.tiles import ANY, NAMES, Face, Pattern, Tile, fitting

Layout: TypeAlias = Mapping[Cell, Face]

_BLANK = ANY * 6


def pattern_at(layout: Layout, cell: Cell) -> Pattern:
    """The colours that the tiles round a cell turn towards it.

    >>> pattern_at({(0, 0): "BBGGRR"}, (1, 0))
    '...B..'
    """
    # Searches spend most of their time here, and a loop over the sides takes twice as long.
    east, south_east, south_west, west, north_west, north_east = neighbours(cell)
    return (
        layout.get(east, _BLANK)[3]
        + layout.get(south_east, _BLANK)[4]
        + layout.get(south_west, _BLANK)[5]
        + layout.get(west, _BLANK)[0]
        + layout.get(north_west, _BLANK)[1]
        + layout.get(north_east, _BLANK)[2]
    )


def touches_enough(layout: Layout, pattern: Pattern) -> bool:
    """A new tile touches two others, or the only one that there is."""
    return 6 - pattern.count(ANY) >= min(len(layout), 2)


def rim(layout: Layout) -> set[Cell]:
    """The empty cells that touch a tile, holes included."""
    return set().union(*map(neighbours, layout)).difference(layout)


def openings(layout: Layout) -> dict[Cell, Pattern]:
    """The empty cells that touch enough tiles to take another, and what each asks of it.

    >>> openings({(0, 0): "BBGGRR", (1, 0): "GRRBBG"})
    {(0, 1): '....BR', (1, -1): '.BR...'}
    """
    patterns = {cell: pattern_at(layout, cell) for cell in sorted(rim(layout) or [ORIGIN])}
    return {cell: pattern for cell, pattern in patterns.items() if touches_enough(layout, pattern)}


def faces_matching(pattern: Pattern, tiles: Container[Tile]) -> list[Face]:
    """The faces of these tiles that match a pattern."""
    return [face for tile, faces in fitting(pattern).items() if tile in tiles for face in faces]


def placements(layout: Layout, tiles: Container[Tile]) -> Iterator[Placement]:
    """Every way to lay one of these tiles."""
    for cell, pattern in openings(layout).items():
        for face in faces_matching(pattern, tiles):
            yield Placement(face, cell)


def lay(layout: Layout, cell: Cell, face: Face) -> Layout:
    """The layout with one more tile. Whether it may go there is for `check_fit` to say."""
    return {**layout, cell: face}


def check_fit(layout: Layout, cell: Cell, face: Face) -> None:
    """Raise `Illegal` unless the laying rule allows this face on this cell."""
    if cell in layout:
        raise Illegal(gettext_noop("A tile must go on an empty cell."))
    if not layout and cell != ORIGIN:
        raise Illegal(gettext_noop("The opening tile goes in the middle of the table."))
    pattern = pattern_at(layout, cell)
    if not touches_enough(layout, pattern):
        if len(layout) == 1:
            raise Illegal(gettext_noop("The second tile must touch the first."))
        raise Illegal(gettext_noop("A tile must touch at least two others."))
    if face not in fitting(pattern).get(NAMES[face], ()):
        raise Illegal(gettext_noop("The colours must match on every side where tiles touch."))


def outside(layout: Layout) -> set[Cell]:
    """The rim without the enclosed holes."""
    east_of_all = neighbours(max(layout))[0]
    return reachable(east_of_all, rim(layout))


def is_outer(layout: Layout, cell: Cell) -> bool:
    """Whether a tile has a side open to the outside and the layout holds together without it."""
    return ANY in pattern_at(layout, cell) and _is_outer(layout, cell, outside(layout))


def outer_cells(layout: Layout) -> set[Cell]:
    """The cells of all outer tiles. Every other tile is inner."""
    open_cells = outside(layout)
    return {cell for cell in layout if _is_outer(layout, cell, open_cells)}


def _is_outer(layout: Layout, cell: Cell, open_cells: set[Cell]) -> bool:
    around = neighbours(cell)
    if open_cells.isdisjoint(around):
        return False
    # Neighbours in one unbroken run hold on to each other, which spares nearly every search.
    runs = [
        near
        for side, near in enumerate(around)
        if near in layout and around[side - 1] not in layout
    ]
    if len(runs) <= 1:
        return True
    return reachable(runs[0], layout.keys() - {cell}).issuperset(runs)


def without(layout: Layout, cell: Cell) -> Layout:
    rest = dict(layout)
    del rest[cell]
    return rest


def lift(layout: Layout, cell: Cell) -> Layout:
    """The layout once a tile is lifted. An inner tile's joker shows the same face in its place."""
    return without(layout, cell) if is_outer(layout, cell) else layout
