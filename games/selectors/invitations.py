"""Pending invitations, and the players whom somebody may invite."""

from uuid import UUID

from django.db.models import QuerySet

from accounts.models import User
from games.models import Invitation, Match


def pending_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(
        status=Invitation.Status.PENDING,
        seat__match__status=Match.Status.WAITING,
        player__deleted_at=None,
    )


def invitations_for(player: User) -> QuerySet[Invitation]:
    """Those that wait for the player's answer, the latest first."""
    pending = pending_invitations().filter(player=player)
    return pending.select_related("seat__match", "sender").order_by("-created_at")


def kept_seats(match_id: UUID) -> dict[int, Invitation]:
    """The match's pending invitations, by the position of their seats."""
    pending = pending_invitations().filter(seat__match=match_id)
    return {each.seat.position: each for each in pending.select_related("seat", "player", "sender")}


def opponents_of(player: User) -> QuerySet[User]:
    """Everybody who has shared a table with the player, and whose name they therefore know."""
    shared = _reachable().filter(seats__match__in=player.seats.values("match"))
    return shared.exclude(pk=player.pk).distinct()


def players_called(name: str, *, asker: User) -> list[User]:
    """Whom the asker may mean: one player, none, or two if the name is not enough.

    Only a whole name matches, so that nobody can list the users. An opponent's name comes before a
    username, unless it begins with "@". A guest can be found only by their opponents.
    """
    accounts = _reachable().filter(is_guest=False)
    by_username = accounts.filter(username=User.normalize_username(name.removeprefix("@")))
    if name.startswith("@") and (found := list(by_username)):
        return found
    return (
        list(opponents_of(asker).filter(name__iexact=name)[:2])
        or list(by_username)
        or list(accounts.filter(name__iexact=name)[:2])
    )


def _reachable() -> QuerySet[User]:
    return User.objects.filter(is_active=True, deleted_at=None)
