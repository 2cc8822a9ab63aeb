"""Settling a clock, with the site's outages given back."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from games.models import Heartbeat, Match, Outage
from games.rules.clock import Clock, Span, covered

#: A part of the site that is silent for longer than this is out.
OUTAGE_GAP = timedelta(seconds=3)

#: The heartbeats as this process last read them.
last_reading: list[Heartbeat] = []


def settle(clock: Clock, now: datetime) -> tuple[Clock, timedelta]:
    """The clock at `now` and the time given back. Moves, the sweep and pages all use it."""
    has_run = clock.deadline is not None and now > clock.since
    return clock.settled(now, _outages(Span(clock.since, now)) if has_run else [])


def time_up_in(period: Span) -> timedelta:
    """The part of the period that is not given back as an outage."""
    return period.end - period.start - covered(period, _outages(period))


def next_deadline(after: datetime) -> datetime | None:
    ahead = Match.objects.filter(deadline__gt=after).order_by("deadline")
    return ahead.values_list("deadline", flat=True).first()


def settle_all(clocks: Sequence[Clock], now: datetime) -> list[Clock]:
    """Many clocks at `now`, for the queries of one."""
    since = min((clock.since for clock in clocks if clock.deadline), default=None)
    outages = _outages(Span(since, now)) if since else []
    return [clock.settled(now, outages)[0] for clock in clocks]


def _outages(period: Span) -> list[Span]:
    # Heartbeats are read first. An outage that ends between the two queries is then seen twice,
    # which does no harm, instead of not at all.
    beats = _heartbeats_at(period.end)
    spans = [
        Span(beat.seen_at, period.end) for beat in beats if period.end - beat.seen_at > OUTAGE_GAP
    ]
    if any(beat.up_since > period.start for beat in beats):
        ended = Outage.objects.filter(ended_at__gt=period.start)
        spans += [Span(outage.began_at, outage.ended_at) for outage in ended]
    return spans


def _heartbeats_at(now: datetime) -> list[Heartbeat]:
    """Read again only once a part looks silent. Until then, no gap can have grown to an outage."""
    beats = last_reading.copy()
    is_whole = len(beats) == len(Heartbeat.Part)
    if not (is_whole and all(abs(now - beat.seen_at) <= OUTAGE_GAP for beat in beats)):
        last_reading[:] = beats = list(Heartbeat.objects.all())
    return beats
