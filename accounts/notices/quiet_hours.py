"""A reader's quiet hours, which hold back all that can wait."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings

from accounts.models import User
from accounts.notices.kinds import Message

#: A notice can wait if this much time is left to act on it when the quiet hours end.
TIME_TO_ACT = timedelta(hours=1)


def held_until(user: User, due: datetime, messages: Iterable[Message]) -> datetime:
    """When messages that are due at this moment may go."""
    start, end = user.quiet_from, user.quiet_until
    if start is None or end is None:
        return due
    local = due.astimezone(ZoneInfo(user.time_zone or settings.TIME_ZONE))
    time = local.time()
    is_quiet = start <= time < end if start <= end else not end <= time < start
    if not is_quiet:
        return due
    day = local.date() + timedelta(days=time >= end)
    ends = datetime.combine(day, end, local.tzinfo).astimezone(UTC)
    is_urgent = any(each.deadline and each.deadline < ends + TIME_TO_ACT for each in messages)
    return due if is_urgent else max(due, ends)
