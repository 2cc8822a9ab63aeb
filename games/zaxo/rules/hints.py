"""What a page needs to help a player compose an action.

Hints say where tiles fit and never look at lines, so they cannot give a win away. Whether a
two-tile try or an inner tile's move closes anything is judged only when it is played.

A draft is an action cut short: `FACE@q,r` is the first of two tiles from the hand, `q,r>` is a
lifted tile, `q,r>FACE@q,r` is the first of two moved tiles, and a space and `q,r>` may follow it.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from core.input_errors import InputError
from games.zaxo.rules import laying, rebuilding
from games.zaxo.rules.grid import Cell
from games.zaxo.rules.layout import Layout, lift, openings, outer_cells
from games.zaxo.rules.notation import Placement, format_placement, parse_cell, parse_placement
from games.zaxo.rules.state import Hand, Phase
from games.zaxo.rules.tiles import NAMES, Face, Pattern, faces, fitting
from games.zaxo.rules.view import View


class Lift(StrEnum):
    """What would happen if the player reached for a tile on the table."""

    OUTER = "outer"
    INNER = "inner"
    LOCKED = "locked"
    #: The first tile of this try, or its joker.
    USED = "used"


class Offer(NamedTuple):
    """A tile that the player can lay, with the faces that fit each cell in clockwise order."""

    face: Face
    copies: int
    fits: Mapping[Cell, tuple[Face, ...]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Hints:
    #: The table as the draft leaves it.
    layout: Layout
    jokers: tuple[Cell, ...] = ()
    #: The first tile of a two-tile try.
    first: Placement | None = None
    #: Where the tile that is in the air came from.
    lifted: Cell | None = None
    openings: Mapping[Cell, Pattern] = field(default_factory=dict)
    offers: tuple[Offer, ...] = ()
    lifts: Mapping[Cell, Lift] = field(default_factory=dict)

    @property
    def stem(self) -> str:
        """What stands in the action before the next part that the player picks."""
        first = f"{format_placement(self.first)} " if self.first else ""
        return first + ("{},{}>".format(*self.lifted) if self.lifted else "")

    @property
    def draft(self) -> str:
        """As much of the draft as was kept."""
        return self.stem.rstrip()

    @property
    def back(self) -> str:
        """The draft of one step earlier."""
        return self.draft.rpartition(" ")[0]

    @property
    def must_close(self) -> bool:
        """Whether the rules allow this kind of action only if it wins."""
        return bool(self.first or self.jokers)


def hints(view: View, draft: str) -> Hints:
    step = _laying if view.phase is Phase.LAYING else _rebuilding
    try:
        return step(view, draft)
    except InputError:
        return step(view, "")


def _laying(view: View, draft: str) -> Hints:
    first = parse_placement(draft) if draft else None
    layout, hand = (
        laying.place(view.layout, view.hand, first) if first else (view.layout, view.hand)
    )
    cells = openings(layout)
    return Hints(layout=layout, first=first, openings=cells, offers=_offers(hand, cells))


def _rebuilding(view: View, draft: str) -> Hints:
    moved, _, lifting = draft.rpartition(" ") if draft.endswith(">") else (draft, "", "")
    step = Hints(layout=view.layout)
    if moved:
        if not view.two_tiles_allowed:
            return _rebuilding(view, "")
        first = parse_placement(moved)
        layout = rebuilding.move(view.layout, view.locked, first)
        step = Hints(layout=layout, first=first, jokers=_joker(layout, first.source))
    lifts = _lifts(step, view.locked)
    source = parse_cell(lifting.removesuffix(">")) if lifting else None
    if source is None or lifts.get(source) not in (Lift.OUTER, Lift.INNER):
        return replace(step, lifts=lifts)
    rest = lift(step.layout, source)
    cells = {cell: pattern for cell, pattern in openings(rest).items() if cell != source}
    return replace(
        step,
        layout=rest,
        jokers=step.jokers + _joker(rest, source),
        lifted=source,
        openings=cells,
        offers=_offers((step.layout[source],), cells),
    )


def _joker(after: Layout, source: Cell | None) -> tuple[Cell, ...]:
    return (source,) if source and source in after else ()


def _lifts(step: Hints, locked: Cell | None) -> dict[Cell, Lift]:
    outer = outer_cells(step.layout)
    lifts = {cell: Lift.OUTER if cell in outer else Lift.INNER for cell in step.layout}
    if locked:
        lifts[locked] = Lift.LOCKED
    if step.first:
        lifts.update(dict.fromkeys((step.first.cell, *step.jokers), Lift.USED))
    return lifts


def _offers(hand: Hand, cells: Mapping[Cell, Pattern]) -> tuple[Offer, ...]:
    return tuple(Offer(face, copies, _fits(face, cells)) for face, copies in Counter(hand).items())


def _fits(face: Face, cells: Mapping[Cell, Pattern]) -> dict[Cell, tuple[Face, ...]]:
    clockwise = faces(face).index
    return {
        cell: tuple(sorted(matching, key=clockwise))
        for cell, pattern in cells.items()
        if (matching := fitting(pattern).get(NAMES[face]))
    }
