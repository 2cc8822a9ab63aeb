"""Recording heartbeats, and the outages between them."""

from django.db import transaction
from django.utils import timezone

from games.models import Heartbeat, Outage
from games.selectors.uptime import OUTAGE_GAP


@transaction.atomic
def beat(*, part: Heartbeat.Part) -> None:
    """Record that this part of the site is up, and the outage that it may be back from."""
    now = timezone.now()
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
        part=part, defaults={"up_since": now, "seen_at": now}
    )
    if now - heartbeat.seen_at > OUTAGE_GAP:
        Outage.objects.create(part=part, began_at=heartbeat.seen_at, ended_at=now)
        heartbeat.up_since = now
    heartbeat.seen_at = max(now, heartbeat.seen_at)
    heartbeat.save()
