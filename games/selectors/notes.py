"""The events that a table tells of, all from one query."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import count
from typing import Any, NamedTuple
from uuid import UUID

from games.models import Event, Match, Round
from games.selectors.results import FORFEITS

Kind = Event.Kind

#: Only the latest of these are told.
PASSING = [
    Kind.RESIGNED,
    Kind.TIMED_OUT,
    Kind.WITHDRAWN,
    Kind.OUTAGE,
    Kind.TIME_ADDED,
    Kind.REPLACED,
    Kind.CUT_SHORT,
    Kind.RESERVE,
    Kind.DECLINED,
    Kind.CARRIED,
]
MAX_NOTES = 10
LASTING = [
    Kind.DISPUTED,
    Kind.RULING,
    Kind.LOOKED,
    Kind.ADJUSTED,
    Kind.ANNULLED,
    Kind.TAKEN_BACK,
    Kind.REINSTATED,
    Kind.PROPOSED,
]
KINDS = [kind.value for kind in PASSING + LASTING]


class Note(NamedTuple):
    """An event worth telling. It is fresh until the viewer has had time to move past it."""

    #: Its place in the log, which a page must not show: see `revision_for`.
    number: int
    kind: str
    position: int | None
    name: str
    params: dict[str, Any]
    at: datetime
    fresh: bool

    @property
    def duration(self) -> timedelta:
        return timedelta(seconds=self.params["seconds"])


def _told(match_id: UUID) -> Iterator[tuple[int, str, int | None, dict[str, Any], datetime]]:
    events = Event.objects.filter(match=match_id, kind__in=KINDS).order_by("-number")
    passing = count(1)
    for row in events.values_list("number", "kind", "seat__position", "params", "at"):
        if row[1] not in PASSING or next(passing) <= MAX_NOTES:
            yield row


class Notes:
    """Each list has the latest first."""

    def __init__(self, match: Match, names: Sequence[str], read_up_to: int | None = None) -> None:
        """Without `read_up_to`, a place in the log, a note is fresh for one move of each seat."""
        if read_up_to is None:
            read_up_to = match.log_length - len(names)
        self._all = [
            Note(
                number=number,
                kind=kind,
                position=position,
                name="" if position is None else names[position],
                params=params,
                at=at,
                fresh=number > read_up_to,
            )
            for number, kind, position, params, at in _told(match.pk)
        ]

    @property
    def passing(self) -> list[Note]:
        """Without those that a ruling or an agreement tells in its own words, or has undone."""
        return [
            note
            for note in self._of(*PASSING)
            if not (note.params.get("ruled") or note.params.get("agreed"))
            and not (note.kind in FORFEITS and self.is_lifted(note.position, note.number))
        ]

    def is_lifted(self, position: int | None, number: int) -> bool:
        """Whether the seat has been handed back since that place in the log."""
        return any(
            note.position == position and note.number > number for note in self._of(Kind.REINSTATED)
        )

    @property
    def rulings(self) -> list[Note]:
        """Those made on an appeal say so, which events of the first release did not."""
        appeals = {note.params["dispute"] for note in self.disputes if note.params["appeal"]}
        return [
            note._replace(params=note.params | {"appeal": True})
            if note.params["dispute"] in appeals and not note.params["reversal"]
            else note
            for note in self._of(Kind.RULING)
        ]

    @property
    def looks(self) -> list[Note]:
        return self._of(Kind.LOOKED)

    @property
    def disputes(self) -> list[Note]:
        return self._of(Kind.DISPUTED)

    @property
    def open_disputes(self) -> list[Note]:
        settled = {note.params["dispute"]: note.params["settled"] for note in self.rulings[::-1]}
        return [note for note in self.disputes if not settled.get(note.params["dispute"])]

    @property
    def has_proposals(self) -> bool:
        return bool(self._of(Kind.PROPOSED))

    @property
    def adjustments(self) -> Counter[int | None]:
        """The points that rulings have given each seat, all told."""
        points: Counter[int | None] = Counter()
        for note in self._of(Kind.ADJUSTED):
            points[note.position] += note.params["points"]
        return points

    @property
    def is_annulled(self) -> bool:
        return next((note.params["annulled"] for note in self._of(Kind.ANNULLED)), False)

    def take_backs(self, round_: Round) -> int:
        """How often rulings have moved the round's head, back or forth."""
        return sum(note.params["round"] == round_.pk for note in self._of(Kind.TAKEN_BACK))

    def _of(self, *kinds: Event.Kind) -> list[Note]:
        return [note for note in self._all if note.kind in kinds]
