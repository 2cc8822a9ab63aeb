"""The sweep of clocks, which makes time-outs whether or not a page is open."""

from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db.models import Max
from django.utils import timezone

from core.refusals import Conflict
from core.sweeping import work_through
from games import chance
from games.models import Heartbeat, Match, Move, Outage
from games.services import agreements, bots, progress
from games.services.locking import locked_match
from games.services.moves import submit_action
from games.services.uptime import beat

#: A sweep stops after this long, so that the next one, with its heartbeat, is on time.
SWEEP_TIME = timedelta(seconds=1)
#: After an outage, clocks this near their end are told of it unasked, the rest when they are.
NEAR = timedelta(minutes=15)
#: Only so many a sweep, since each has its pages fetch the table, and the site may still be busy.
TOLD_A_SWEEP = 2


def sweep_clocks() -> None:
    beat(part=Heartbeat.Part.SWEEP)
    began = timezone.now()
    each = partial(work_through, put_back=_put_back, stop_at=began + SWEEP_TIME)
    each(_with_late_bots(began), lambda match: bots.move_for_late_bot(match_id=match.id))
    # A deadline is judged only once every part has been seen alive after it. Until then it may
    # lie in an outage that is too young to be recognised, or a move may be waiting for a thread.
    seen_at = Heartbeat.objects.earliest("seen_at").seen_at
    due = _needing_attention(began, seen_at)
    each(due, lambda match: enforce_clock(match_id=match.id, up_to=seen_at))


def enforce_clock(*, match_id: UUID, up_to: datetime | None = None) -> None:
    """Settle the clock, and if it has run out, deal the next round or move for the seat.

    A turn that ran out after `up_to` is left for now.
    """
    with locked_match(match_id) as locked:
        agreements.end_pause_when_due(locked)
        progress.deal_when_ready(locked)
        match, deadline = locked.match, locked.match.deadline
        expired = deadline is not None and deadline <= min(up_to or locked.now, locked.now)
    if match.round is None or match.turn is None or not expired:
        return
    action = match.rules.timeout_action(match.round.current_state(), chance.source())
    with suppress(Conflict):  # Another sweep was quicker.
        submit_action(
            seat=locked.seats[match.turn],
            version=match.version,
            action=action,
            source=Move.Source.TIMEOUT,
        )


def _put_back(match: Match, until: datetime) -> None:
    """The deadline itself stays, since it belongs to the clock."""
    Match.objects.filter(pk=match.pk).update(broken_until=until)


def _with_late_bots(now: datetime) -> list[Match]:
    matches = Match.objects.filter(bot_due__isnull=False).exclude(broken_until__gt=now)
    late = matches.filter(deadline__range=(now, now + progress.LAST_CALL))
    return list(late.order_by("deadline").only("id"))


def _needing_attention(now: datetime, seen_at: datetime) -> list[Match]:
    matches = Match.objects.exclude(broken_until__gt=now).only("id").order_by("deadline")
    due = [*matches.filter(deadline__lte=seen_at), *matches.filter(hold_ends__lte=now).order_by()]
    last_outage = Outage.objects.filter(ended_at__lte=now).aggregate(at=Max("ended_at"))["at"]
    if last_outage and last_outage <= seen_at:
        near = matches.filter(deadline__gt=seen_at, deadline__lte=now + NEAR)
        due += near.filter(clock_since__lt=last_outage)[:TOLD_A_SWEEP]
    return due
