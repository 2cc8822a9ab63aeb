"""What a service holds while a match is locked: the row, its seats, the time and the log's end."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from core.live.hub import CHANGED
from games.models import Event, Match, Seat
from games.selectors.seats import seats_of


@dataclass
class LockedMatch:
    match: Match
    now: datetime
    #: The event that open pages get if the log grows.
    news: str = CHANGED

    @cached_property
    def seats(self) -> list[Seat]:
        return seats_of(self.match)

    @property
    def mover(self) -> Seat:
        if self.match.turn is None:
            raise LookupError("No seat is to move.")
        return self.seats[self.match.turn]

    def next_number(self) -> int:
        """Take the next place in the log."""
        self.match.log_length += 1
        return self.match.log_length

    def log(self, kind: Event.Kind, seat: Seat | None = None, /, **params: object) -> None:
        self.match.events.create(
            number=self.next_number(), at=self.now, kind=kind, seat=seat, params=params
        )
