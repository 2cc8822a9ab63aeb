"""Announcements that stand, and whom each is for."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.suspensions import suspended_users
from leagues import limits
from leagues.models import Announcement, Attendance, Club, League, Member


def standing_announcements() -> QuerySet[Announcement]:
    return Announcement.objects.filter(withdrawn_at=None, is_hidden=False)


def announcements_of(club: Club) -> QuerySet[Announcement]:
    """Those that are pinned, and then the latest."""
    standing = standing_announcements().filter(club=club).order_by("-is_pinned", "-pk")
    return standing.select_related("club", "league", "matchday", "author").defer("league__plan")


def pinned_in(place: Club | League) -> QuerySet[Announcement]:
    """A league also shows what is pinned for its whole club."""
    if isinstance(place, Club):
        return announcements_of(place).filter(is_pinned=True)
    return pinned_in(place.club).filter(Q(league=place) | Q(league=None))


def audience_of(announcement: Announcement) -> list[Member]:
    """Without its author. For a matchday, substitutes are in, and those who stay away are out."""
    members = announcement.club.members.filter(left_at=None, user__is_active=True)
    members = members.exclude(user__in=suspended_users())
    if league := announcement.league:
        entries = league.entries.filter(withdrawn_at=None)
        rows = Attendance.objects.filter(matchday=announcement.matchday_id or 0)
        away = rows.filter(status__in=[Attendance.Status.EXCUSED, Attendance.Status.ABSENT])
        entered = entries.exclude(pk__in=away.values("entry")).values("member")
        members = members.filter(Q(pk__in=entered) | Q(pk__in=rows.values("substitute")))
    return list(members.exclude(pk=announcement.author_id or 0).with_addresses())


def announcements_left(club: Club) -> int:
    recent = club.announcements.filter(at__gt=timezone.now() - timedelta(days=1))
    return limits.MAX_ANNOUNCEMENTS_A_DAY - recent.count()
