"""The search for the actions that `rebuilding` would accept."""

from collections.abc import Iterator
from typing import NamedTuple

from games.zaxo.rules.grid import Cell, neighbours
from games.zaxo.rules.layout import (
    Layout,
    is_outer,
    lay,
    openings,
    outer_cells,
    pattern_at,
    placements,
    touches_enough,
    without,
)
from games.zaxo.rules.lines import Gap, gaps, wins_at
from games.zaxo.rules.notation import Action, Placement
from games.zaxo.rules.rebuilding import liftable
from games.zaxo.rules.tiles import NAMES, Face, Pattern, fitting


class Target(NamedTuple):
    """A cell that a lifted tile fits."""

    source: Cell
    #: The layout while the tile is in the air.
    rest: Layout
    cell: Cell
    pattern: Pattern
    faces: tuple[Face, ...]

    def actions(self) -> list[Action]:
        return [(Placement(face, self.cell, self.source),) for face in self.faces]


def targets(layout: Layout, locked: Cell | None) -> Iterator[Target]:
    """Everywhere that a tile fits once lifted, whether it is outer or inner."""
    outer = outer_cells(layout)
    open_now = openings(layout)
    for source in liftable(layout, locked):
        tile = NAMES[layout[source]]
        rest, open_then = layout, open_now
        if source in outer:
            rest = without(layout, source)
            open_then = _openings_after_lifting(rest, source, open_now)
        for cell, pattern in open_then.items():
            if faces := fitting(pattern).get(tile):
                yield Target(source, rest, cell, pattern, faces)


def quiet_actions(layout: Layout, locked: Cell | None) -> Iterator[Action]:
    """The legal actions that do not win."""
    for target in targets(layout, locked):
        if target.source not in target.rest and not wins_at(target.rest, target.cell):
            yield from target.actions()


def one_tile_wins(layout: Layout, locked: Cell | None) -> Iterator[Action]:
    for target in targets(layout, locked):
        if wins_at(target.rest, target.cell):
            yield from target.actions()


def two_tile_wins(layout: Layout, locked: Cell | None) -> Iterator[Action]:
    """Every two-tile finish. One that closes two lines comes twice."""
    for source, rest, cell, pattern, _ in targets(layout, locked):
        for gap in gaps(rest, cell, pattern):
            if wins_at(rest, cell):
                break
            for face in fitting(gap.pattern).get(NAMES[layout[source]], ()):
                barred = (locked, source, cell)
                for second in _closers(lay(rest, cell, face), gap, barred):
                    yield Placement(face, cell, source), second


def any_action(layout: Layout, locked: Cell | None, *, two_tiles: bool) -> bool:
    """Whether anything is legal. It is asked after every move, so it stops at the first find."""
    for source in liftable(layout, locked):
        if is_outer(layout, source):
            fits = placements(without(layout, source), {NAMES[layout[source]]})
            if any(placement.cell != source for placement in fits):
                return True
    return any(one_tile_wins(layout, locked)) or (two_tiles and any(two_tile_wins(layout, locked)))


def _closers(layout: Layout, gap: Gap, barred: tuple[Cell | None, ...]) -> Iterator[Placement]:
    """The second placements of a finish whose first has been made."""
    beside = neighbours(gap.second)
    fits = fitting(pattern_at(layout, gap.second))
    for source, face in layout.items():
        if source in barred:
            continue
        faces = fits.get(NAMES[face], ())
        if source in gap.cells:
            # The line survives the lifting only if a joker steps in.
            if faces and is_outer(layout, source):
                continue
        elif source in beside:
            # Without a joker in its place, the lifted tile no longer asks for a colour.
            eased = fitting(pattern_at(without(layout, source), gap.second)).get(NAMES[face], ())
            if eased != faces and is_outer(layout, source):
                faces = eased
        for new_face in faces:
            yield Placement(new_face, gap.second, source)


def _openings_after_lifting(
    rest: Layout, source: Cell, before: dict[Cell, Pattern]
) -> dict[Cell, Pattern]:
    """Only the cells beside the lifted tile change. Its own cell is no target."""
    if len(rest) == 1:
        return {cell: pattern for cell, pattern in openings(rest).items() if cell != source}
    after = dict(before)
    for cell in before.keys() & neighbours(source):
        after[cell] = pattern_at(rest, cell)
        if not touches_enough(rest, after[cell]):
            del after[cell]
    return after
