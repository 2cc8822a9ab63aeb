"""Who is there in a one-day tournament: said once, it holds from matchday to matchday.

Call these under the league's lock.
"""

from django.utils import timezone

from leagues.models import Attendance, Matchday
from leagues.schedule import local_date
from leagues.selectors.dates import matchdays_after

_CARRIED = (Attendance.Status.PRESENT, Attendance.Status.EXCUSED)


def carry_roll_over(matchday: Matchday) -> None:
    """Copy the roll to the next matchday of the day, except where that has answers of its own."""
    following = _next_on_the_day(matchday)
    if following is None:
        return
    said = following.attendances.exclude(status=Attendance.Status.EXPECTED, substitute=None)
    rows = matchday.attendances.filter(status__in=_CARRIED).exclude(entry__in=said.values("entry"))
    rows = rows.exclude(substitute__in=said.exclude(substitute=None).values("substitute"))
    Attendance.objects.bulk_create(
        (
            Attendance(matchday=following, **row)
            for row in rows.values("entry_id", "status", "substitute_id")
        ),
        update_conflicts=True,
        unique_fields=["matchday", "entry"],
        update_fields=["status", "substitute"],
    )


def take_roll_back(matchday: Matchday) -> None:
    """Forget what was carried over, since who is there is about to change."""
    if following := _next_on_the_day(matchday):
        for status in _CARRIED:
            same = matchday.attendances.filter(status=status).values("entry")
            following.attendances.filter(status=status, entry__in=same).delete()


def leave_out_forfeits(ended: Matchday, following: Matchday) -> None:
    """Whoever has forfeited has probably gone, and would hold up another table."""
    gone = ended.attendances.filter(seat__forfeited=True).values("entry")
    rows = following.attendances.filter(entry__in=gone, status=Attendance.Status.PRESENT)
    rows.update(status=Attendance.Status.EXPECTED)


def _next_on_the_day(matchday: Matchday) -> Matchday | None:
    league = matchday.league
    following = matchdays_after(matchday).first() if league.is_one_day else None
    latest = max(matchday.planned_at or matchday.opens_at, timezone.now())
    if following and local_date(following.opens_at, league.zone) <= local_date(latest, league.zone):
        return following
    return None
