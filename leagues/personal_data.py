"""A user's clubs, leagues and ratings. See accounts.privacy."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import User
from leagues.models import Member
from leagues.services.announcements import withdraw
from leagues.services.clubs import replace_invitation
from leagues.services.members import (
    locked_leagues_of,
    locked_memberships,
    remove_member,
)
from leagues.services.names import rename_member


def export(user: User) -> dict[str, Any]:
    return {
        "memberships": [_membership(member) for member in user.memberships.select_related("club")],
        "join_requests": list(
            user.join_requests.values("club__name", "message", "status", "asked_at", "expires_at")
        ),
        "ratings": list(user.ratings.values("game", "match", "finished_at", "mu", "sigma")),
    }


def obstacles(user: User) -> list[str]:
    return [
        _("%(club)s needs an organiser. First make another member one.") % {"club": member.club}
        for member in user.memberships.filter(is_organiser=True, club__closed_at=None)
        if _is_needed(member)
    ]


def erase(user: User, *, alias: str) -> None:
    with locked_memberships(user) as members, locked_leagues_of(*members):
        # Asked again under the locks, since another organiser may have just stepped down.
        if reasons := obstacles(user):
            raise ValidationError(reasons)
        user.join_requests.all().delete()
        user.memberships.update(email="", link="", is_organiser=False)
        rename(user, alias=alias)
        for member in members:
            member.past_results.update(name_in_sheet="")
            for announcement in member.announcements.all():
                withdraw(announcement=announcement)
            remove_member(member=member)
            if not member.club.members.filter(left_at=None).exists():
                replace_invitation(club=member.club)


def rename(user: User, *, alias: str) -> None:
    with locked_memberships(user) as members, locked_leagues_of(*members):
        for member in members:
            rename_member(member, alias)


def _membership(member: Member) -> dict[str, Any]:
    fields = ["name", "namesake", "email", "is_organiser", "is_arbiter", "joined_at", "left_at"]
    entries = [
        {
            "league": entry.league.name,
            "entered_at": entry.entered_at,
            "withdrawn_at": entry.withdrawn_at,
            "matchdays": list(entry.attendances.values("matchday__number", "status")),
        }
        for entry in member.entries.select_related("league")
    ]
    own = {field: getattr(member, field) for field in fields}
    written = [
        {"text": each.shown_text, "at": each.at, "withdrawn_at": each.withdrawn_at}
        for each in member.announcements.all()
    ]
    past = member.past_results.values(
        "season__series__name",
        "season__name",
        "name_in_sheet",
        "division",
        "place",
        "scores",
        "total",
    )
    return {
        "club": member.club.name,
        **own,
        "entries": entries,
        "series": list(member.series_entries.values("series__name", "entered_at")),
        "past_results": list(past),
        "announcements": written,
    }


def _is_needed(organiser: Member) -> bool:
    others = organiser.club.members.filter(left_at=None).exclude(pk=organiser.pk)
    return others.exists() and not others.filter(is_organiser=True).exists()
