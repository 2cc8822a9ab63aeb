"""The board at the table: the position, as the viewer's draft leaves it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import get_language, gettext, gettext_lazy

from games.zaxo.drawing.hexagons import Frame, frame, reading_order
from games.zaxo.drawing.scene import Spot, tile_spots
from games.zaxo.drawing.words import describe_face, describe_pattern
from games.zaxo.rules.grid import Cell, neighbours
from games.zaxo.rules.hints import Hints, Lift
from games.zaxo.rules.layout import Layout, outside
from games.zaxo.rules.lines import Line
from games.zaxo.rules.notation import format_cell
from games.zaxo.rules.state import LastMove
from games.zaxo.rules.tiles import Face, Pattern
from games.zaxo.rules.view import View

#: What the ids of the table's shapes start with.
PREFIX = "zx"
#: Keeps the first few tiles from filling the screen.
SMALLEST_FRAME = 500

NOTES = {
    "earlier": gettext_lazy("Laid recently."),
    "missed": gettext_lazy("New since your last turn."),
    "latest": gettext_lazy("Laid last."),
    "locked": gettext_lazy("Moved last, and may not be lifted."),
    "first": gettext_lazy("The first tile of your try."),
    "joker": gettext_lazy("Joker."),
}


@dataclass(frozen=True, slots=True)
class Board:
    frame: Frame
    tiles: list[Spot]
    openings: list[Spot]
    #: Where a tile was lifted from.
    vacated: list[Spot]


class _Position(NamedTuple):
    """All that a board is drawn from. It holds no hand."""

    tiles: tuple[tuple[Cell, Face], ...]
    marks: tuple[tuple[Cell, str], ...]
    lifts: tuple[tuple[Cell, str], ...]
    openings: tuple[tuple[Cell, Pattern], ...]
    vacated: tuple[Cell, ...]
    closed: tuple[Line, ...]


def board(view: View, hints: Hints | None, missed: Sequence[View] | None = None) -> Board:
    """`missed` has the view after each move since the viewer's last turn."""
    news = [each.last_moves[-1] for each in missed] if missed and not view.outcome else []
    hints = hints or Hints(layout=view.layout, jokers=view.jokers)
    position = _Position(
        tiles=tuple(hints.layout.items()),
        marks=tuple(_marks(view, hints, news).items()),
        lifts=tuple(hints.lifts.items()),
        openings=tuple(hints.openings.items()),
        vacated=tuple(_vacated(view, hints, news)),
        closed=view.outcome.lines if view.outcome else (),
    )
    return _draw(position, get_language())


@lru_cache(maxsize=128)
def _draw(position: _Position, language: str) -> Board:
    """The seats of a table ask for the same board at once. The language is only the cache's key."""
    layout, lifts, openings = dict(position.tiles), dict(position.lifts), dict(position.openings)
    tiles = tile_spots(layout, prefix=PREFIX, marks=dict(position.marks), closed=position.closed)
    whys = why_inner(layout, [cell for cell, lift in lifts.items() if lift == Lift.INNER])
    return Board(
        frame=frame([*layout, *openings, *position.vacated], at_least=SMALLEST_FRAME),
        tiles=[
            _tile(
                spot, layout[spot.cell], lifts.get(spot.cell, ""), whys.get(spot.cell, ""), language
            )
            for spot in tiles
        ],
        openings=[_opening(cell, openings[cell], language) for cell in reading_order(openings)],
        vacated=[Spot(cell) for cell in position.vacated],
    )


def small_board(view: View, prefix: str) -> Board:
    marks = dict.fromkeys(view.jokers, "joker")
    if view.last_moves:
        marks |= dict.fromkeys(view.last_moves[-1].laid, "latest")
    tiles = tile_spots(view.layout, prefix=prefix, marks=marks, closed=())
    return Board(frame(view.layout, at_least=SMALLEST_FRAME // 2), tiles, [], [])


def _marks(view: View, hints: Hints, news: Sequence[LastMove]) -> dict[Cell, str]:
    marks = {
        cell: "latest" if move is view.last_moves[-1] else "earlier"
        for move in (view.last_moves[-1:] if view.outcome else view.last_moves)
        for cell in move.laid
    }
    marks |= {cell: "missed" for move in news for cell in move.laid}
    if view.locked:
        marks[view.locked] = "locked"
    if hints.first:
        marks[hints.first.cell] = "first"
    return marks | dict.fromkeys(hints.jokers, "joker")


def _vacated(view: View, hints: Hints, news: Sequence[LastMove]) -> list[Cell]:
    sources = [hints.lifted, hints.first.source if hints.first else None]
    if view.last_moves and not hints.draft:
        sources.extend(cell for move in news or view.last_moves[-1:] for cell in move.lifted)
    return [cell for cell in dict.fromkeys(sources) if cell and cell not in hints.layout]


def why_inner(layout: Layout, inner: Sequence[Cell]) -> dict[Cell, str]:
    """An inner tile that borders on the outside can only be one that holds the rest together."""
    open_cells = outside(layout) if inner else set()

    def why(cell: Cell) -> str:
        empty = set(neighbours(cell)).difference(layout)
        if empty & open_cells:
            return "bridge"
        return "by-hole" if empty else "surrounded"

    return {cell: why(cell) for cell in inner}


@lru_cache(maxsize=8192)
def _tile(spot: Spot, face: Face, lift: str, why: str, language: str) -> Spot:
    label = gettext("Tile %(cell)s: %(lines)s.") % {"cell": spot.name, "lines": describe_face(face)}
    notes = [NOTES.get(spot.mark), gettext("On the closed line.") if spot.closed else None]
    label = " ".join([label, *(str(note) for note in notes if note)])
    return replace(spot, label=label, lift=lift, why=why)


@lru_cache(maxsize=4096)
def _opening(cell: Cell, pattern: Pattern, language: str) -> Spot:
    label = gettext("Empty cell %(cell)s, needs %(needs)s.") % {
        "cell": format_cell(cell),
        "needs": describe_pattern(pattern) or gettext("any tile"),
    }
    return Spot(cell, label=label)
