"""All that the standings are worked out from."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple
from uuid import UUID

from leagues.terms import Missed, Scoring, TieBreak


class Terms(NamedTuple):
    scoring: Scoring = Scoring.POINTS
    tie_breaks: tuple[TieBreak, ...] = tuple(TieBreak)
    best_matchdays: int | None = None
    absence_earns: Missed = Missed.WORST
    excuse_earns: Missed = Missed.WORST
    late_entry_earns: Missed = Missed.WORST
    substitutes_count: bool = False
    walkover_earns_bye: bool = True


class Entrant(NamedTuple):
    entry_id: int
    name: str
    withdrawn: bool = False
    #: The public id of their user.
    player: UUID | None = None


class SeatResult(NamedTuple):
    entry_id: int
    total: int
    #: 0 until the table has a result.
    place: int
    forfeited: bool = False
    #: The name of whoever played in the entrant's stead.
    substitute: str = ""


class TableResult(NamedTuple):
    seats: Sequence[SeatResult]
    match_id: UUID | None = None
    is_over: bool = True
    was_called_off: bool = False
    #: An open dispute may yet change its result.
    is_disputed: bool = False

    @property
    def has_result(self) -> bool:
        return self.is_over and not self.was_called_off

    @property
    def is_walkover(self) -> bool:
        """Whether it was won by the only seat that did not forfeit."""
        return self.has_result and sum(not seat.forfeited for seat in self.seats) == 1


class Away(Enum):
    """Why an entrant has no seat."""

    BYE = auto()
    EXCUSED = auto()
    ABSENT = auto()


class Day(NamedTuple):
    """A matchday that has opened. Whoever is neither seated nor away entered later."""

    number: int
    tables: Sequence[TableResult]
    away: Mapping[int, Away]
    is_final: bool = False

    @property
    def is_over(self) -> bool:
        return all(table.is_over for table in self.tables)

    @property
    def is_disputed(self) -> bool:
        return any(table.is_disputed for table in self.tables)


class Season(NamedTuple):
    terms: Terms
    entrants: Sequence[Entrant]
    days: Sequence[Day]
