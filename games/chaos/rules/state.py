"""Everything about a round at one moment, secrets included.

A piece has no identity: there are only squares, and the colour that lies on each.
Actions are numbered from 1 within a round.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.chaos.rules.board import GOAL_ROWS, SIDES, Side, Square

PLAYERS = range(2, 5)
MAX_IDLE_TURNS = 12
MAX_TURNS = 400


class Ending(StrEnum):
    ALL_ARRIVED = "all-arrived"
    #: Too many turns in a row brought no piece forward.
    STANDSTILL = "standstill"
    TURN_LIMIT = "turn-limit"


class LastMove(NamedTuple):
    """A side's latest turn. A pass has no squares."""

    number: int
    side: Side
    source: Square | None
    target: Square | None
    #: Whether it can still be challenged. If so, its piece stands on `target`.
    open: bool
    #: Whether the piece was of another colour. None in a view that hides the colours.
    bluff: bool | None


class Cause(StrEnum):
    CHALLENGED = "challenged"
    #: In a search: it was another seat's, and stays.
    TURNED_BACK = "turned-back"
    #: In a search: it was the searcher's own.
    REMOVED = "removed"
    #: Taken off by a concession, without being turned up.
    CONCEDED = "conceded"


class Sighting(NamedTuple):
    """A piece that was turned up or taken off. Those of one concession share a number."""

    number: int
    cause: Cause
    #: Who challenged, searched or conceded.
    seat: int
    #: Where it happened.
    square: Square
    #: None for a conceded piece.
    colour: Side | None
    #: Where the piece was left. None once it has moved or gone: a sighting never follows it.
    lies_on: Square | None = None
    #: The side whose move was challenged.
    mover: Side | None = None
    #: Where a piece that was caught on the mover's goal row went back into play.
    put_back: Square | None = None

    @property
    def right(self) -> bool:
        """Whether this was a challenge that caught a bluff."""
        return self.mover is not None and self.colour != self.mover


class Search(NamedTuple):
    seat: int
    owed: int = 1
    #: The pieces that were turned up and back, in that order.
    turned: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class State:
    """It has no `repr`, which would carry the colours into logs and error reports."""

    #: The seat of each side in play.
    holders: tuple[int, ...]
    #: The order of this mapping betrays which piece moved when. Sort whatever is made from it.
    colours: Mapping[Square, Side]
    arrived: frozenset[Square] = frozenset()
    #: The side to move, which waits during a search. None once the round is over.
    side: Side | None = Side.SOUTH
    search: Search | None = None
    #: One for each side that has had a turn, oldest first.
    last_moves: tuple[LastMove, ...] = ()
    #: Those that some seat may still see, oldest first.
    sightings: tuple[Sighting, ...] = ()
    actions: int = 0
    turns: int = 0
    #: Turns since a piece last went forward.
    idle_turns: int = 0
    ending: Ending | None = None

    @property
    def players(self) -> int:
        return len(set(self.holders))

    @property
    def turn(self) -> int | None:
        if self.search:
            return self.search.seat
        return None if self.side is None else self.holders[self.side]

    @property
    def left(self) -> tuple[int, ...]:
        """How many pieces of each colour are on the board."""
        colours = list(self.colours.values())
        return tuple(map(colours.count, SIDES[: len(self.holders)]))

    @property
    def skipped(self) -> tuple[Side, ...]:
        return tuple(
            side
            for side, left in zip(SIDES, self.left, strict=False)
            if len(self.arrived & GOAL_ROWS[side]) >= left
        )

    def pieces_of(self, seat: int) -> list[Square]:
        return sorted(s for s, colour in self.colours.items() if self.holders[colour] == seat)

    def at_home(self, square: Square) -> bool:
        return square in GOAL_ROWS[self.colours[square]]

    def last_turn(self, seat: int) -> int:
        """The number of the seat's latest move or pass, or 0."""
        for move in reversed(self.last_moves):
            if self.holders[move.side] == seat:
                return move.number
        return 0
