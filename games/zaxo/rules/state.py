"""Everything about a round at one moment, secrets included."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from games.zaxo.rules.grid import Cell
from games.zaxo.rules.layout import Layout
from games.zaxo.rules.tiles import Tile

#: Always sorted, so that it keeps no trace of the deal.
Hand: TypeAlias = tuple[Tile, ...]

PLAYERS = range(2, 7)
REBUILDING_TURNS = 30


class Phase(StrEnum):
    LAYING = "laying"
    REBUILDING = "rebuilding"


class Ending(StrEnum):
    CLOSED_LINE = "closed-line"
    #: Drawn, since the last rebuilding turn has passed.
    TURN_LIMIT = "turn-limit"
    #: Drawn, since the seat to move has no legal action.
    NO_ACTION = "no-action"


class LastMove(NamedTuple):
    seat: int
    laid: tuple[Cell, ...]
    lifted: tuple[Cell, ...]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class State:
    """It has no `repr`, which would carry the hands into logs and error reports."""

    layout: Layout
    hands: tuple[Hand, ...]
    stock: tuple[Tile, ...]
    #: None once the round is over.
    turn: int | None
    #: A round that is over keeps the phase in which it ended.
    phase: Phase = Phase.LAYING
    #: The cells of `layout` on which a joker shows the face of the tile that it replaced.
    jokers: tuple[Cell, ...] = ()
    #: One for each seat that has moved, oldest first.
    last_moves: tuple[LastMove, ...] = ()
    rebuilding_turns: int = 0
    stock_just_dealt: bool = False
    ending: Ending | None = None

    @property
    def locked(self) -> Cell | None:
        """The tile that was moved in the previous turn, and so may not be lifted."""
        if self.rebuilding_turns and self.ending is None:
            return self.last_moves[-1].laid[-1]
        return None

    @property
    def two_tiles_allowed(self) -> bool:
        return self.phase is Phase.LAYING or self.rebuilding_turns >= len(self.hands)

    @property
    def winner(self) -> int | None:
        return self.last_moves[-1].seat if self.ending is Ending.CLOSED_LINE else None
