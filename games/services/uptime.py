"""Recording heartbeats, and the outages between them."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.models import Heartbeat, Match, Outage, WebProcess
from games.selectors.uptime import OUTAGE_GAP


@transaction.atomic
def beat(
    *, part: Heartbeat.Part, served_until: datetime | None = None, process: UUID | None = None
) -> None:
    """Record that this part of the site is up, and the outage that it may be back from.

    A web server that is behind counts as up only until `served_until`. It names its `process` if
    there can be others.
    """
    now = timezone.now()
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
        part=part, defaults={"up_since": now, "seen_at": now}
    )
    served_until = served_until or now
    if process:
        served_until = _slowest(WebProcess(id=process, seen_at=now, served_until=served_until))
    if heartbeat.seen_at - now > OUTAGE_GAP:
        _follow_system_clock_back(now)
        heartbeat.up_since = heartbeat.seen_at = now
    elif now - heartbeat.seen_at > OUTAGE_GAP:
        going_on = Outage.objects.filter(
            part=part, ended_at__gt=heartbeat.seen_at, ended_at__lte=now
        )
        if not going_on.update(ended_at=now):
            Outage.objects.create(part=part, began_at=heartbeat.seen_at, ended_at=now)
        heartbeat.up_since = now
    heartbeat.seen_at = max(served_until, heartbeat.seen_at)
    heartbeat.save()


def _slowest(own: WebProcess) -> datetime:
    """A process that has fallen silent is waited for until that is an outage, and no longer."""
    own.save()
    alive = (own.seen_at - OUTAGE_GAP, own.seen_at + OUTAGE_GAP)
    WebProcess.objects.exclude(seen_at__range=alive).delete()
    return WebProcess.objects.earliest("served_until").served_until


def _follow_system_clock_back(now: datetime) -> None:
    """Each clock goes on from now, with the time that it had when it was last settled."""
    ahead = Match.objects.filter(deadline__isnull=False, clock_since__gt=now)
    ahead.update(clock_since=now, deadline=F("clock_left") + now)
    Match.objects.filter(bot_due__gt=now).update(bot_due=now)
