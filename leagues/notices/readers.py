"""Where a member's mail goes, and the link in it that signs them in."""

from typing import Any

from django.urls import reverse
from django.utils.http import urlencode

from accounts.mail.readers import Reader
from accounts.models import Notice, User
from games.models import Match
from leagues.models import Member, Table
from leagues.selectors.access import open_memberships_of
from leagues.selectors.clubs import language_of, personal_path


def reach_a_member(*, match: Match, player: User) -> Reader | None:
    """Mail about a league's match goes where its other mail does, by the member's own link."""
    if not match.occasion:
        return None
    clubs = Table.objects.filter(match=match).values("matchday__league__club")
    member = Member.objects.filter(club__in=clubs, user=player, left_at=None).first()
    return reader_for(member, match.get_absolute_url()) if member else None


def club_reader(notice: Notice) -> Reader:
    """For a notice whose parameters name a club, and may say that its page `is_open` to all."""
    member = member_told(notice)
    if member is None:
        return Reader("", notice.path)
    # A link that signs its reader in goes only where it is needed, since mail gets passed on.
    if member.club.is_public and notice.params.get("is_open"):
        return Reader(member.address, notice.path, language=language_of(member.club))
    return reader_for(member, notice.path)


def member_told(notice: Notice) -> Member | None:
    """A closed club tells nobody anything."""
    members = open_memberships_of(notice.user).filter(club=notice.params["club"])
    return members.select_related("club", "user").first()


def reader_for(member: Member, path: str) -> Reader:
    link = {"path": path} | signing_in(member, path)
    return Reader(member.address, link["path"], "is_personal" in link, language_of(member.club))


def signing_in(member: Member, path: str) -> dict[str, Any]:
    """A private club's pages do not exist for a visitor, so the link leads by way of signing in."""
    onwards = urlencode({"next": path})
    if personal := personal_path(member):
        return {"path": f"{personal}?{onwards}", "is_personal": True}
    # Any other guest has nothing but their browser's session.
    return {} if member.user.is_guest else {"path": f"{reverse('account_login')}?{onwards}"}
