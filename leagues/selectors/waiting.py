"""The check-ins, tables and organiser's steps that wait for a member."""

from collections.abc import Iterator
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notices.waiting import Need, Waiting
from leagues.models import Attendance, League
from leagues.selectors.access import open_memberships_of
from leagues.selectors.clubs import next_matchdays_of, seats_taken_by
from leagues.selectors.league_desk import Step, next_steps_in
from leagues.selectors.matchdays import check_in_is_open, own_attendance

#: An organiser's draw is listed from this long before its matchday.
DRAW_AHEAD = timedelta(days=1)


def waiting_in_leagues(user: User) -> Iterator[Waiting]:
    members = {member.club_id: member for member in open_memberships_of(user)}
    if not members:
        return
    for day in filter(check_in_is_open, next_matchdays_of(user)):
        member = members[day.league.club_id]
        row = own_attendance(day, member)
        if row and row.player == member and row.status == Attendance.Status.EXPECTED:
            title, text = _("Check-in is open"), f"{day.league} · {day}"
            yield Waiting(Need.CHECK_IN, day.get_absolute_url(), title, text, due=day.opens_at)
    yield from _tables(user)
    organised = [club for club, member in members.items() if member.is_organiser]
    leagues = League.objects.filter(club__in=organised).exclude(status=League.Status.FINISHED)
    leagues = leagues.select_related("season__series").defer("plan").order_by("first_at")
    for league, steps in next_steps_in(list(leagues)).items():
        yield from filter(None, (_to_organise(league, step) for step in steps))


def _tables(user: User) -> Iterator[Waiting]:
    """A slow match is listed by its turns."""
    tonight = seats_taken_by(user).filter(
        table__postponed_until=None, table__closes_at__gt=timezone.now()
    )
    for row in tonight:
        day, table = row.matchday, row.table
        if table and (table.in_person or not day.league.is_slow):
            url = (
                day.get_absolute_url()
                if table.in_person
                else reverse("games:table", args=[table.match_id])
            )
            title = _("Table %(table)s, seat %(seat)s") % {
                "table": table.number,
                "seat": row.position + 1,
            }
            yield Waiting(
                Need.TABLE, url, title, f"{day.league} · {day}", table.match_id, is_now=True
            )


def _to_organise(league: League, step: Step) -> Waiting | None:
    if step.kind == "close" and league.season and league.season.series.is_unattended:
        return None
    title = {
        "enter": _("Enter members"),
        "overdue": _("A table is past its closing date"),
        "scores": _("Enter scores"),
        "stalled": _("A matchday could not open"),
        "draw_now": _("Draw the tables"),
        "draw": _("Draw the tables"),
        "close": _("Close the season"),
    }.get(step.kind)
    day = step.matchday
    if title is None or (
        day and step.kind == "draw" and day.opens_at > timezone.now() + DRAW_AHEAD
    ):
        return None
    if day is None:
        return Waiting(Need.ORGANISE, reverse("leagues:desk", args=[league.id]), title, league.name)
    url = reverse("leagues:matchday_desk", args=[league.id, day.number])
    due = day.opens_at if day.is_ahead else None
    return Waiting(Need.ORGANISE, url, title, f"{league} · {day}", due=due)
