"""What one seat's result is worth. Figures are fractions, and are rounded only to be shown."""

from collections.abc import Collection, Iterable
from decimal import Decimal
from fractions import Fraction
from math import lcm

from leagues.standings.season import SeatResult, TableResult
from leagues.terms import Scoring

Figure = Fraction | Decimal | int

ZERO = Fraction(0)
#: What first place earns when a league scores by places. Last place earns nothing.
FIRST_PLACE = 10


def total(values: Iterable[Figure]) -> Fraction:
    """Several times as quick as `sum`, which would reduce a fraction at every step."""
    ratios = [value.as_integer_ratio() for value in values]
    common = lcm(*(below for _, below in ratios))
    return Fraction(sum(above * (common // below) for above, below in ratios), common)


def mean(values: Collection[Figure]) -> Fraction:
    return total(values) / len(values) if values else ZERO


def average(played: Collection[Fraction], walkovers: Collection[Fraction]) -> Fraction:
    """An entrant's mean, in which a walkover counts only if it raises it.

    >>> print(average([Fraction(10), Fraction(20)], [Fraction(0), Fraction(30)]))
    20
    """
    counted = list(played)
    for value in sorted(walkovers, reverse=True):
        if not counted or value > mean(counted):
            counted.append(value)
    return mean(counted)


def rounded(value: Figure) -> Decimal:
    """To two decimal places, with a half going away from zero."""
    above, below = value.as_integer_ratio()
    hundredths = (200 * abs(above) + below) // (2 * below)
    return Decimal(-hundredths if above < 0 else hundredths).scaleb(-2)


def as_text(value: Figure) -> str:
    """
    >>> [as_text(Fraction(text)) for text in ["30", "-5/2", "20/3", "-1/8", "-1/1000"]]
    ['30', '-2.5', '6.67', '-0.13', '0']
    """
    return f"{rounded(value).normalize():f}"


def points_of(seat: SeatResult, table: TableResult, scoring: Scoring) -> Fraction:
    """Places fall in even steps, so that a table of any size pays the same on average."""
    if scoring is Scoring.POINTS:
        return Fraction(seat.total)
    return Fraction(FIRST_PLACE * _halves_beaten(seat, table.seats), 2 * (len(table.seats) - 1))


def beaten(seat: SeatResult, seats: Collection[SeatResult]) -> Fraction:
    """One for each other seat that finished behind this one, and a half for each that was level."""
    return Fraction(_halves_beaten(seat, seats), 2)


def _halves_beaten(seat: SeatResult, seats: Collection[SeatResult]) -> int:
    others = [other.place for other in seats if other is not seat]
    return sum(2 * (place > seat.place) + (place == seat.place) for place in others)


def is_win(seat: SeatResult, table: TableResult) -> bool:
    """First place, alone or shared. A table at which all are level has no winner."""
    return seat.place == 1 and not seat.forfeited and any(s.place > 1 for s in table.seats)


def share_of(seat: SeatResult, table: TableResult) -> Fraction:
    """The percentage of the table's points, once all are raised so that none is below zero."""
    floor = min(0, *(other.total for other in table.seats))
    pot = sum(other.total - floor for other in table.seats)
    if not pot:
        return Fraction(100, len(table.seats))
    return Fraction(100 * (seat.total - floor), pot)
