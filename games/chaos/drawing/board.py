"""The live board: a scene, with what each square says and offers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext

from games.chaos.drawing.plan import Plan
from games.chaos.drawing.scene import Scene, Spot, scene
from games.chaos.drawing.story import TAKEN_OFF, Beat, pieces_in, story
from games.chaos.drawing.words import COLOURS
from games.chaos.rules.board import Square
from games.chaos.rules.hints import Hints
from games.chaos.rules.state import LastMove
from games.chaos.rules.view import View

#: What the ids of the table's shapes start with.
PREFIX = "ch"


class Place(NamedTuple):
    spot: Spot
    arrived: bool
    #: The colour that the piece showed when it was turned up, while the view still has it.
    seen: int | None
    #: The colour that the viewer takes the piece for.
    guess: int | None
    tried: bool
    #: Whether a piece was taken off here lately.
    emptied: bool
    bluff: bool
    open_move: LastMove | None
    challengeable: bool
    searchable: bool
    targets: tuple[Square, ...]

    @property
    def label(self) -> str:
        return ", ".join(self._facts())

    def _facts(self) -> Iterator[str]:
        spot = self.spot
        yield spot.name
        if spot.colour is not None:
            yield gettext("%(colour)s piece") % {"colour": COLOURS[spot.colour]}
        else:
            yield gettext("piece") if spot.occupied else gettext("empty")
        if spot.goal is not None:
            yield gettext("%(colour)s goal") % {"colour": COLOURS[spot.goal]}
        if self.seen is not None:
            yield gettext("was turned up: %(colour)s") % {"colour": COLOURS[self.seen]}
        if self.guess is not None:
            yield gettext("your guess: %(colour)s") % {"colour": COLOURS[self.guess]}
        if move := self.open_move:
            sentence = gettext("open move of %(colour)s from %(source)s")
            yield sentence % {"colour": COLOURS[move.side], "source": move.source}
        if self.arrived:
            yield gettext("arrived")
        if self.tried:
            yield gettext("tried in this search")
        if self.emptied:
            yield gettext("a piece was removed here")
        if self.bluff:
            yield gettext("a bluff")


@dataclass(frozen=True)
class Board:
    scene: Scene
    places: list[Place]
    story: list[Beat]


def board(
    view: View,
    hints: Hints | None,
    names: Sequence[str],
    guesses: Mapping[Square, int] | None = None,
) -> Board:
    drawn = scene_of(view, PREFIX)
    return Board(drawn, _places(drawn.squares, view, hints, guesses or {}), story(view, names))


def scene_of(view: View, prefix: str) -> Scene:
    moves = [(m.side, m.source, m.target) for m in view.last_moves if m.source and m.target]
    plan, sides = Plan.facing(view), len(view.holders)
    return scene(plan, prefix=prefix, sides=sides, pieces=pieces_in(view), moves=moves)


def _places(
    spots: list[Spot], view: View, hints: Hints | None, guesses: Mapping[Square, int]
) -> list[Place]:
    moves, sightings = view.last_moves[::-1], view.sightings[::-1]  # So that the earliest wins.
    open_moves = {move.target: move for move in moves if move.open}
    challengeable = {
        square for square, move in open_moves.items() if hints and hints.challenges.get(move.side)
    }
    bluffs = {m.target for m in moves if m.bluff and (m.open or m.number == view.actions)}
    shown = {} if view.colours else {seen.lies_on: seen.colour for seen in sightings}
    emptied = {seen.square for seen in sightings if seen.cause in TAKEN_OFF}
    return [
        Place(
            spot=spot,
            arrived=spot.name in view.arrived,
            seen=shown.get(spot.name),
            guess=guesses.get(spot.name),
            tried=view.search is not None and spot.name in view.search.turned,
            emptied=not spot.occupied and spot.name in emptied,
            bluff=spot.name in bluffs,
            open_move=open_moves.get(spot.name),
            challengeable=spot.name in challengeable,
            searchable=hints is not None and spot.name in hints.searchable,
            targets=hints.moves.get(spot.name, ()) if hints else (),
        )
        for spot in spots
    ]
