"""Who plays in which division next season. Divisions are numbered from 1, the top."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import IntEnum, StrEnum
from math import inf
from typing import NamedTuple

#: No division is made for fewer, however small the terms want them.
FEWEST = 3


class Fate(StrEnum):
    UP = "up"
    STAYS = "stays"
    DOWN = "down"


class Finisher(NamedTuple):
    player: int
    #: From 1. Those who share a place have the same.
    place: int


class _Precedence(IntEnum):
    """Among those who are due in one division, who fills a vacancy above it first."""

    STAYED = 0
    RELEGATED = 1
    PROMOTED = 2
    RETURNED = 3
    NEW = 4


class _Claim(NamedTuple):
    #: The division that they are due in, their precedence there, and their place or turn.
    order: tuple[float, _Precedence, int]
    #: They play in no division below this one.
    floor: float
    player: int


def fate(place: int, *, entrants: int, division: int, divisions: int, movers: int) -> Fate:
    """What a place earns. All who share a place get the better fate of the places that it covers.

    >>> [fate(place, entrants=4, division=2, divisions=3, movers=1).value for place in (1, 1, 3, 3)]
    ['up', 'up', 'stays', 'stays']
    """
    if division > 1 and place <= movers:
        return Fate.UP
    if division < divisions and place > max(entrants - movers, 1):
        return Fate.DOWN
    return Fate.STAYS


def place_players(
    *,
    tables: Sequence[Sequence[Finisher]],
    entrants: Sequence[int],
    sat_out: Mapping[int, int],
    movers: int,
    size: int | None,
) -> list[list[int]]:
    """The next season's divisions, from the top.

    `tables` are the last season's, from the top. `entrants` play next season, and are given in the
    order in which they entered. `sat_out` has the last division of those who played only before.

    Each division takes all who have earned it, even above `size`, and fills up from below. The
    bottom one takes the rest: so it splits at one and a half times `size`, and merges upwards below
    half. Without a size there is one division.

    >>> top = [Finisher(player, place) for place, player in enumerate([1, 2, 3], start=1)]
    >>> below = [Finisher(player, place) for place, player in enumerate([4, 5, 6], start=1)]
    >>> place_players(tables=[top, below], entrants=range(2, 8), sat_out={}, movers=1, size=3)
    [[2, 4, 5], [6, 3, 7]]
    """
    earned = {claim.player: claim for claim in _earned(tables, movers)}
    waiting = sorted(
        earned.get(player) or _on_entry(player, turn, sat_out)
        for turn, player in enumerate(entrants)
    )
    size = max(size or len(waiting), FEWEST)
    divisions: list[list[int]] = []
    while waiting:
        taken = _take(waiting, division=len(divisions) + 1, size=size)
        if len(waiting) - len(taken) < max(size / 2, FEWEST):
            taken = set(waiting)
        divisions.append([claim.player for claim in waiting if claim in taken])
        waiting = [claim for claim in waiting if claim not in taken]
    return divisions


def _earned(tables: Sequence[Sequence[Finisher]], movers: int) -> Iterator[_Claim]:
    for division, table in enumerate(tables, start=1):
        for player, place in table:
            match fate(
                place, entrants=len(table), division=division, divisions=len(tables), movers=movers
            ):
                case Fate.UP:
                    yield _Claim((division - 1, _Precedence.PROMOTED, place), division - 1, player)
                case Fate.DOWN:
                    yield _Claim((division + 1, _Precedence.RELEGATED, place), division + 1, player)
                case Fate.STAYS:
                    # The bottom division may be split.
                    floor = division if division < len(tables) else inf
                    yield _Claim((division, _Precedence.STAYED, place), floor, player)


def _on_entry(player: int, turn: int, sat_out: Mapping[int, int]) -> _Claim:
    if player in sat_out:
        due = sat_out[player] + 1
        return _Claim((due, _Precedence.RETURNED, turn), due, player)
    return _Claim((inf, _Precedence.NEW, turn), inf, player)


def _take(waiting: Sequence[_Claim], *, division: int, size: int) -> Collection[_Claim]:
    taken = {claim for claim in waiting if claim.floor <= division}
    others = [claim for claim in waiting if claim not in taken]
    # Those who share the last place that fills a vacancy all come along.
    last = {claim.order for claim in others[: max(size - len(taken), 0)]}
    return taken | {claim for claim in others if claim.order in last}
