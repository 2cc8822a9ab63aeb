"""An overdue match in an unattended series: its players are warned, and then it is ended."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.models import Event, Match
from games.rules.clock import Span
from games.selectors.uptime import time_up_in
from games.services import arranged
from leagues.models import Post, Table
from leagues.selectors.disputed import open_disputes

#: A disputed match is left as it is for its arbiter, and looked at again after this long.
DISPUTE_WAITS = timedelta(hours=1)


def warn_or_end(table: Table) -> None:
    """Call it under the league's lock, which also saves the table."""
    match, now = table.match, timezone.now()
    if match is None:
        return
    if open_disputes().filter(match=match).exists():
        table.due = now + DISPUTE_WAITS
    elif (warning := _standing_warning(table, match)) is None:
        table.due = now + Post.GRACE
        params = {
            "until": table.due.isoformat(),
            "match": str(match.id),
            "log_length": match.log_length,
            "in_person": table.in_person,
        }
        table.matchday.league.posts.create(
            kind=Post.Kind.LAST_CALL, matchday=table.matchday, table=table, params=params
        )
    elif left := grace_left(warning):
        table.due = now + left
    else:
        arranged.end_overdue(match_id=match.id)


def grace_left(warning: Post) -> timedelta:
    """Time in which the site was out does not count."""
    return max(Post.GRACE - time_up_in(Span(warning.at, timezone.now())), timedelta())


def _standing_warning(table: Table, match: Match) -> Post | None:
    """A new closing date, a fresh start, a ruling or a seat handed back calls for a new one."""
    warnings = table.posts.filter(kind=Post.Kind.LAST_CALL, at__gte=F("table__closes_at"))
    if (warning := warnings.filter(params__match=str(match.id)).first()) is None:
        return None
    since = match.events.filter(number__gt=warning.params["log_length"])
    is_revived = since.filter(kind__in=[Event.Kind.RULING, Event.Kind.REINSTATED]).exists()
    return None if is_revived else warning
