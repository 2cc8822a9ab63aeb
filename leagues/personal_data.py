"""A user's clubs, leagues and ratings. See accounts.privacy."""

from contextlib import ExitStack
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.personal_data import rename_in_waiting_mail
from core.names import is_label_of
from leagues.models import Entry, Member, Post
from leagues.services.announcements import withdraw
from leagues.services.clubs import locked_club, replace_invitation
from leagues.services.members import locked_leagues_of, remove_member, renumber_namesakes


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
        for member in user.memberships.filter(is_organiser=True)
        if _is_needed(member)
    ]


def erase(user: User, *, alias: str) -> None:
    with ExitStack() as locks:
        for club_id in user.memberships.order_by("club_id").values_list("club", flat=True):
            locks.enter_context(locked_club(club_id))
        # Asked again under the locks, since another organiser may have just stepped down.
        if reasons := obstacles(user):
            raise ValidationError(reasons)
        user.join_requests.all().delete()
        members = list(user.memberships.all())
        locks.enter_context(locked_leagues_of(*members))
        user.memberships.update(
            name=alias, folded_name=alias, namesake=0, email="", link="", is_organiser=False
        )
        for member in members:
            _rename_in_posts(member, alias)
            member.past_results.update(name_in_sheet="")
            for announcement in member.announcements.all():
                withdraw(announcement=announcement)
            rename_in_waiting_mail(member.name, alias=alias)
            remove_member(member=member)
            renumber_namesakes(member.club)
            if not member.club.members.filter(left_at=None).exists():
                replace_invitation(club=member.club)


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
    written = list(member.announcements.values("text", "at", "withdrawn_at"))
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


def _rename_in_posts(member: Member, alias: str) -> None:
    owners = dict(Entry.objects.filter(league__club=member.club).values_list("pk", "member"))

    def is_theirs(row: dict[str, Any]) -> bool:
        if row["entry"] in owners:
            return owners[row["entry"]] == member.pk
        # The entry has since been removed or merged, and only the name is left to go by.
        return is_label_of(row["name"], member.name)

    for post in Post.objects.filter(league__club=member.club, params__has_key="rows"):
        rows = post.params["rows"]
        if theirs := [row for row in rows if is_theirs(row)]:
            for row in theirs:
                row["name"] = alias
            if "champions" in post.params:
                post.params["champions"] = [row["name"] for row in rows if row["place"] == 1]
            post.save(update_fields=["params"])
