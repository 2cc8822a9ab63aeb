"""Seasons without a repeat that come from algebra, where swapping seldom finds one.

Each is for `count` full tables of `size`, and may have fewer matchdays than are wanted.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from leagues.seating.finite_fields import FiniteField, is_prime_power
from leagues.seating.rotation import rotated_season

Tables = list[list[int]]


def design(*, count: int, size: int, matchdays: int, rng: Random) -> list[Tables]:
    """The longest season found, up to `matchdays`."""
    if size == 2:
        return list(islice(_round_robin(count), matchdays))
    wanted = min(matchdays, (count * size - 1) // (size - 1))
    season = list(islice(_parallel_lines(count, size), wanted))
    if len(season) < wanted:
        return rotated_season(count=count, size=size, matchdays=wanted, rng=rng) or season
    return season


def _round_robin(count: int) -> Iterator[Tables]:
    """One entrant stays put, and the others move round a circle."""
    circle = 2 * count - 1
    for day in range(circle):
        across = [[(day + step) % circle, (day - step) % circle] for step in range(1, count)]
        yield [[day, circle], *across]


def _parallel_lines(count: int, size: int) -> Iterator[Tables]:
    """Entrants are points in `size` columns over a field, and a matchday is the lines of a slope.

    Two points lie on one line only. Those of a column lie on none, so they meet afterwards.
    """
    if count < size or not is_prime_power(count):
        yield [list(range(table * size, (table + 1) * size)) for table in range(count)]
        return
    field = FiniteField(count)
    for slope in range(count):
        rises = [field.multiply(slope, column) for column in range(size)]
        yield [
            [column * count + field.add(start, rise) for column, rise in enumerate(rises)]
            for start in range(count)
        ]
    if count % size == 0:
        for tables in _parallel_lines(count // size, size):
            yield [
                [column * count + row for row in table]
                for column in range(size)
                for table in tables
            ]
