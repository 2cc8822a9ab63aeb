"""How promptly somebody plays, which tells a stranger what to expect."""

from datetime import timedelta
from statistics import median
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from accounts.models import User
from games.models import Match, Move
from games.selectors.access import matches_closed_to

LATEST_MATCHES = 20


class Habits(NamedTuple):
    turns: int
    percent_timed_out: int
    #: Medians, from another seat's move to their own. None where they have made no such move.
    slow_reply: timedelta | None
    live_reply: timedelta | None


def habits_of(player: User, *, viewer: User | None) -> Habits | None:
    """From their latest matches, without those that a private club or a seal hides."""
    closed = Exists(matches_closed_to(viewer).filter(pk=OuterRef("match")))
    seats = player.seats.filter(~closed, match__current_round__isnull=False)
    seats = seats.exclude(match__clock_kind=Match.ClockKind.SEALED, match__finished_at=None)
    latest = list(
        seats.order_by("-match__created_at").values_list("pk", flat=True)[:LATEST_MATCHES]
    )
    moves = Move.objects.filter(seat__in=latest).exclude(source=Move.Source.BOT)
    replies: dict[bool, list[float]] = {True: [], False: []}
    turns = timed_out = 0
    columns = "source", "seat", "at", "parent__seat", "parent__at", "match__clock_kind"
    for source, seat, at, seat_before, at_before, clock in moves.values_list(*columns):
        if source == Move.Source.TIMEOUT:
            turns, timed_out = turns + 1, timed_out + 1
        elif seat != seat_before:
            turns += 1
            if at_before:
                replies[clock in Match.SLOW_CLOCKS].append((at - at_before).total_seconds())
    if not turns:
        return None
    slow, live = (_roughly(median(times)) if times else None for times in replies.values())
    return Habits(turns, round(100 * timed_out / turns), slow, live)


def _roughly(seconds: float) -> timedelta:
    unit = next((unit for unit in (86400, 3600, 60) if seconds >= 2 * unit), 1)
    return timedelta(seconds=max(round(seconds / unit), 1) * unit)
