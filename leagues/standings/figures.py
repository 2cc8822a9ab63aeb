"""What one seat's result is worth. Figures are rounded here, before anything adds them up."""

from collections.abc import Collection
from decimal import ROUND_HALF_UP, Decimal

from leagues.standings.season import SeatResult, TableResult
from leagues.terms import Scoring

ZERO = Decimal(0)
#: What first place earns when a league scores by places. Last place earns nothing.
FIRST_PLACE = 10


def rounded(value: Decimal) -> Decimal:
    return value.quantize(Decimal("0.01"), ROUND_HALF_UP)


def mean(values: Collection[Decimal]) -> Decimal:
    return rounded(sum(values, ZERO) / len(values)) if values else ZERO


def as_text(value: Decimal) -> str:
    """
    >>> [as_text(Decimal(text)) for text in ["30.00", "-2.50", "3.33", "-0.00"]]
    ['30', '-2.5', '3.33', '0']
    """
    return f"{value.normalize():f}" if value else "0"


def points_of(seat: SeatResult, table: TableResult, scoring: Scoring) -> Decimal:
    """Places fall in even steps, so that a table of any size pays the same on average."""
    if scoring is Scoring.POINTS:
        return Decimal(seat.total)
    return rounded(FIRST_PLACE * beaten(seat, table.seats) / (len(table.seats) - 1))


def beaten(seat: SeatResult, seats: Collection[SeatResult]) -> Decimal:
    """One for each other seat that finished behind this one, and a half for each that was level."""
    others = [other.place for other in seats if other is not seat]
    return Decimal(sum(2 * (place > seat.place) + (place == seat.place) for place in others)) / 2


def is_win(seat: SeatResult, table: TableResult) -> bool:
    """First place, alone or shared. A table at which all are level has no winner."""
    return seat.place == 1 and not seat.forfeited and any(s.place > 1 for s in table.seats)


def share_of(seat: SeatResult, table: TableResult) -> Decimal:
    """The percentage of the table's points, once all are raised so that none is below zero."""
    floor = min(0, *(other.total for other in table.seats))
    pot = sum(other.total - floor for other in table.seats)
    if not pot:
        return rounded(Decimal(100) / len(table.seats))
    return rounded(Decimal(100) * (seat.total - floor) / pot)
