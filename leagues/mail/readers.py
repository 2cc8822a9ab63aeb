"""Where a member's mail goes, and the link in it that signs them in."""

from typing import Any

from django.urls import reverse
from django.utils.http import urlencode

from accounts.mail.readers import Reader, confirmed_address
from accounts.models import User
from games.models import Match
from leagues.models import Member, Table
from leagues.selectors.clubs import language_of, personal_path


def reach_a_member(*, match: Match, player: User) -> Reader | None:
    """Mail about a league's match goes where its other mail does, by the member's own link."""
    if not match.occasion:
        return None
    clubs = Table.objects.filter(match=match).values("matchday__league__club")
    member = Member.objects.filter(club__in=clubs, user=player, left_at=None).first()
    if member is None:
        return None
    link = {"path": match.get_absolute_url()} | signing_in(member, match.get_absolute_url())
    address = member.email or confirmed_address(player)
    return Reader(address, link["path"], "is_personal" in link, language_of(member.club))


def signing_in(member: Member, path: str) -> dict[str, Any]:
    """A private club's pages do not exist for a visitor, so the link leads by way of signing in."""
    onwards = urlencode({"next": path})
    if personal := personal_path(member):
        return {"path": f"{personal}?{onwards}", "is_personal": True}
    # Any other guest has nothing but their browser's session.
    return {} if member.user.is_guest else {"path": f"{reverse('account_login')}?{onwards}"}
