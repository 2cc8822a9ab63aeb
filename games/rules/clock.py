"""A match's clock as a value. The caller says what time it is."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple


class Phase(StrEnum):
    WAITING = "waiting"
    #: The seat to move has yet to open its turn.
    SEALED = "sealed"
    RUNNING = "running"
    BETWEEN = "between"
    STOPPED = "stopped"


#: The phases in which some seat is to move.
IN_A_TURN = frozenset({Phase.SEALED, Phase.RUNNING})


class Hold(StrEnum):
    #: By an organiser.
    PAUSE = "pause"
    #: By all the seats.
    AGREED = "agreed"
    VACATION = "vacation"


class Span(NamedTuple):
    start: datetime
    end: datetime


@dataclass(frozen=True)
class Clock:
    """At the moment `since`, there was `left` to go. Without `left` there is no limit.

    While any of its `holds` lasts, the clock stands still.
    """

    phase: Phase
    since: datetime
    left: timedelta | None = None
    holds: frozenset[str] = frozenset()

    @property
    def deadline(self) -> datetime | None:
        return None if self.left is None or self.holds else self.since + self.left

    @property
    def expired(self) -> bool:
        """Whether the time had run out at `since`. Settle the clock before asking."""
        return self.deadline is not None and self.deadline <= self.since

    def restarted(self, phase: Phase, left: timedelta | None = None) -> "Clock":
        return replace(self, phase=phase, left=left)

    def held(self, hold: str) -> "Clock":
        """Settle the clock first, or the time since it was last settled is not counted."""
        return replace(self, holds=self.holds | {hold})

    def released(self, hold: str) -> "Clock":
        return replace(self, holds=self.holds - {hold})

    def extended(self, extra: timedelta) -> "Clock":
        if self.left is None:
            return self
        return replace(self, left=max(self.left, timedelta()) + extra)

    def postponed(self, delay: timedelta) -> "Clock":
        """Unlike `extended`, this revives no clock that had run out more than `delay` ago."""
        return self if self.left is None else replace(self, left=self.left + delay)

    def settled(self, now: datetime, outages: Iterable[Span]) -> tuple["Clock", timedelta]:
        """The clock at `now`, and the time that it got back for running during outages.

        `since` moves up to `now`, so no outage is ever paid for twice.
        """
        now = max(now, self.since)  # Two machines need not agree on the time.
        if self.left is None or self.holds:
            return replace(self, since=now), timedelta()
        given_back = covered(Span(self.since, now), outages)
        left = self.left - (now - self.since) + given_back
        return replace(self, since=now, left=left), given_back


def covered(period: Span, spans: Iterable[Span]) -> timedelta:
    """How much of the period lies in at least one of the spans."""
    total, reached = timedelta(), period.start
    for span in sorted(spans):
        start, end = max(span.start, reached), min(span.end, period.end)
        if start < end:
            total, reached = total + (end - start), end
    return total
