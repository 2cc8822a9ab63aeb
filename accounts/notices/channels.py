"""What push and mail share: notices are gathered, held through quiet hours, and taken once."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Notice
from accounts.notices.kinds import KINDS, current_messages
from accounts.notices.quiet_hours import held_until


class Channel(NamedTuple):
    #: Of `Notice`.
    column: str
    #: How long a notice waits for the next, if its kind waits at all.
    wait: timedelta
    #: After this long, it no longer waits for those that keep coming.
    longest_wait: timedelta


PUSH = Channel("push_due", timedelta(seconds=30), timedelta(minutes=2))
MAIL = Channel("mail_due", timedelta(minutes=2), timedelta(minutes=10))


def take(notice: Notice, channel: Channel, *, not_before: datetime | None = None) -> list[Notice]:
    """The notices that go out with this one now, if any do. Call it in a transaction."""
    kind, now = KINDS[notice.kind], timezone.now()
    rows = notice.user.notices.filter(kind=notice.kind).exclude(**{channel.column: None})
    rows = rows if kind.several else rows.filter(pk=notice.pk)
    waiting = list(rows.select_for_update().order_by("pk"))
    if not any(getattr(each, channel.column) <= now for each in waiting):
        return []  # Another worker was quicker.
    messages = current_messages(waiting)
    due = max(now, not_before or now)
    if kind.waits and messages:
        written = [each.created_at for each in messages]
        due = max(due, min(max(written) + channel.wait, min(written) + channel.longest_wait))
    due = held_until(notice.user, due, messages.values())
    held = [each.pk for each in messages] if due > now else []
    Notice.objects.filter(pk__in=held).update(**{channel.column: due})
    done = [each.pk for each in waiting if each.pk not in held]
    Notice.objects.filter(pk__in=done).update(**{channel.column: None})
    return [] if held else list(messages)


def notices_of(*, is_bulk: bool) -> QuerySet[Notice]:
    kinds = [name for name, kind in KINDS.items() if kind.is_bulk == is_bulk]
    return Notice.objects.filter(kind__in=kinds).select_related("user")
