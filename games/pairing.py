"""Choosing who plays whom among seeks. Pure: the same wishes always give the same tables."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush, merge
from itertools import combinations
from typing import NamedTuple

#: Matches from seeks that two people may have together at once.
MAX_TOGETHER = 2
#: So many of the latest tables may be changed for somebody who is left over.
RECONSIDERED = 200

#: Two players' ids, the lower first.
Pair = tuple[int, int]


class Wish(NamedTuple):
    id: Hashable
    player: int
    #: Only equal terms fit, and they have the same `size` of table.
    terms: Hashable
    size: int
    #: How many matches may start for it now.
    wanted: int
    rating: float


class OpenTable(NamedTuple):
    """A match in the lobby. It is filled in one go or not at all, so it starts at once."""

    id: Hashable
    terms: Hashable
    seated: tuple[int, ...]


class Table(NamedTuple):
    #: At a new table, the first opens.
    wishes: tuple[Wish, ...]
    joins: OpenTable | None = None

    @property
    def players(self) -> list[int]:
        return [*(self.joins.seated if self.joins else ()), *(wish.player for wish in self.wishes)]


@dataclass
class Ties:
    """What lies between players already."""

    blocked: set[Pair] = field(default_factory=set)
    #: Their running slow matches, and those among them that came from seeks.
    playing: Counter[Pair] = field(default_factory=Counter)
    sought: Counter[Pair] = field(default_factory=Counter)
    #: By player, how many more matches they would have opened with an even share.
    openings_owed: dict[int, float] = field(default_factory=dict)

    def may_meet(self, pair: Pair) -> bool:
        return pair not in self.blocked and self.sought[pair] < MAX_TOGETHER


def pairs_of(players: Iterable[int]) -> Iterator[Pair]:
    return combinations(sorted(players), 2)


def pair_up(wishes: Sequence[Wish], open_tables: Sequence[OpenTable], ties: Ties) -> list[Table]:
    """Both come with the longest waiting first. Whoever has been served least chooses next."""
    ties = Ties(ties.blocked, ties.playing.copy(), ties.sought.copy(), dict(ties.openings_owed))
    alike, lobby = defaultdict(list), defaultdict(list)
    for wish in wishes:
        if wish.wanted > 0:
            alike[wish.terms].append(wish)
    for table in open_tables:
        lobby[table.terms].append(table)
    return [
        _with_its_opener(table, ties.openings_owed)
        for terms, queue in alike.items()
        for table in _Room(queue, lobby[terms], ties).seat_all()
    ]


class _Room:
    """The wishes that have the same terms. It names each by its place in the queue."""

    def __init__(self, queue: list[Wish], lobby: list[OpenTable], ties: Ties) -> None:
        self.queue, self.lobby, self.ties, self.size = queue, lobby, ties, queue[0].size
        self.served = [0] * len(queue)
        #: Those that want more, by rating.
        self.pool = sorted((wish.rating, place) for place, wish in enumerate(queue))
        self.tables: list[tuple[list[int], OpenTable | None]] = []

    def seat_all(self) -> list[Table]:
        turns = [(0, place) for place in range(len(self.queue))]
        heapify(turns)
        while turns:
            served, place = heappop(turns)
            if self.served[place] == self.queue[place].wanted:
                continue
            if self.served[place] > served or self._serve(place):
                heappush(turns, (self.served[place], place))
        return [
            Table(tuple(self.queue[each] for each in some), joins) for some, joins in self.tables
        ]

    def _serve(self, place: int) -> bool:
        return any(
            self._seat(place, strangers_only) or self._make_room(place, strangers_only)
            for strangers_only in (True, False)
        )

    def _seat(self, place: int, strangers_only: bool) -> bool:
        for joins in *self.lobby, None:
            if places := self._company(place, joins.seated if joins else (), strangers_only):
                self._count(places, joins, +1)
                self.tables.append((places, joins))
                if joins:
                    self.lobby.remove(joins)
                return True
        return False

    def _make_room(self, place: int, strangers_only: bool) -> bool:
        """Where those left over do not fit, a table that was chosen for its ratings gives way."""
        if len(self.pool) < self.size:
            return False
        for places, joins in reversed(self.tables[-RECONSIDERED:]):
            for index, other in enumerate(places):
                rest = [*places[:index], *places[index + 1 :]]
                if other == place or not self._fits(
                    place, self._players(rest, joins), strangers_only
                ):
                    continue
                self._count(places, joins, -1)
                self._count([*rest, place], joins, +1)
                if self._seat(other, strangers_only):
                    places[index] = place
                    return True
                self._count([*rest, place], joins, -1)
                self._count(places, joins, +1)
        return False

    def _fits(self, place: int, players: Sequence[int], strangers_only: bool) -> bool:
        player = self.queue[place].player
        pairs = [(min(player, each), max(player, each)) for each in players]
        if player in players or (strangers_only and any(self.ties.playing[each] for each in pairs)):
            return False
        return all(map(self.ties.may_meet, pairs))

    def _company(self, place: int, seated: Sequence[int], strangers_only: bool) -> list[int]:
        """The wish and the nearest in rating that fill the table, or nothing."""
        places: list[int] = []
        players = list(seated)
        for candidate in self._nearest(place):
            if self._fits(candidate, players, strangers_only):
                places.append(candidate)
                players.append(self.queue[candidate].player)
                if len(players) == self.size:
                    return places
            elif candidate == place:
                break
        return []

    def _nearest(self, place: int) -> Iterator[int]:
        rating, pool = self.queue[place].rating, self.pool
        own = bisect_left(pool, (rating, place))
        above = ((pool[at][0] - rating, pool[at][1]) for at in range(own + 1, len(pool)))
        below = ((rating - pool[at][0], pool[at][1]) for at in reversed(range(own)))
        yield place
        yield from (other for _, other in merge(above, below))

    def _count(self, places: list[int], joins: OpenTable | None, change: int) -> None:
        for pair in pairs_of(self._players(places, joins)):
            self.ties.playing[pair] += change
            self.ties.sought[pair] += change
        for place in places:
            wish, entry = self.queue[place], (self.queue[place].rating, place)
            if self.served[place] == wish.wanted:
                self.pool.insert(bisect_left(self.pool, entry), entry)
            self.served[place] += change
            if self.served[place] == wish.wanted:
                del self.pool[bisect_left(self.pool, entry)]

    def _players(self, places: list[int], joins: OpenTable | None) -> list[int]:
        return [*(joins.seated if joins else ()), *(self.queue[each].player for each in places)]


def _with_its_opener(table: Table, owed: dict[int, float]) -> Table:
    wishes = sorted(table.wishes, key=lambda wish: -owed.get(wish.player, 0))
    for wish in wishes:
        opens = wish is wishes[0] and table.joins is None
        owed[wish.player] = owed.get(wish.player, 0) + 1 / wish.size - opens
    return table._replace(wishes=tuple(wishes))
