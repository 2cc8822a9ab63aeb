"""Pending invitations, and the players whom somebody may invite."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from accounts.blocks import kept_apart_from
from accounts.models import User
from accounts.suspensions import suspended_users
from core.names import name_key
from games.models import Invitation, Match, Seat


def pending_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(
        status=Invitation.Status.PENDING,
        seat__match__status=Match.Status.WAITING,
        player__deleted_at=None,
    )


def invitations_for(player: User) -> QuerySet[Invitation]:
    """Those that wait for the player's answer, the latest first."""
    before = Seat.objects.filter(match__rematch=OuterRef("seat__match"), player=player)
    pending = pending_invitations().filter(player=player).annotate(is_rematch=Exists(before))
    # To a blocked sender, theirs looks like any other that goes unanswered.
    pending = pending.exclude(sender__in=kept_apart_from(player))
    return pending.select_related("seat__match", "player", "sender").order_by("-created_at")


def invitation_in_words(invitation: Invitation) -> str:
    """For one from `invitations_for`."""
    if getattr(invitation, "is_rematch", False):
        return _("%(name)s offers you a rematch") % {"name": invitation.sender}
    sentence = _("%(name)s invites you to a match of %(game)s")
    return sentence % {"name": invitation.sender, "game": invitation.seat.match.rules.NAME}


def kept_seats(match_id: UUID) -> dict[int, Invitation]:
    """The match's pending invitations, by the position of their seats."""
    pending = pending_invitations().filter(seat__match=match_id)
    return {each.seat.position: each for each in pending.select_related("seat", "player", "sender")}


def opponents_of(player: User) -> QuerySet[User]:
    """Everybody who has shared a table with the player, and whose name they therefore know."""
    shared = _reachable().filter(seats__match__in=player.seats.values("match"))
    return shared.exclude(pk=player.pk).distinct()


def players_called(name: str, *, asker: User) -> list[User]:
    """Everybody whom the asker may mean, by name or by username, and their opponents first.

    Only a whole name matches, so that nobody can list the users. Accents count, unless nobody has
    the name as it was typed. A guest can be found only by their opponents.
    """
    accounts = _reachable().filter(is_guest=False)
    by_username = list(accounts.filter(username=typed_username(name)))
    if name.startswith("@") and by_username:
        return by_username
    alike = [
        *opponents_of(asker).filter(folded_name=name).order_by("pk"),
        *accounts.filter(folded_name=name).order_by("pk"),
    ]
    named = [player for player in alike if name_key(player.name) == name_key(name)] or alike
    found = list(dict.fromkeys([*named, *by_username]))
    return [player for player in found if player != asker] or found


def typed_username(text: str) -> str:
    return str(User.normalize_username(text.removeprefix("@")))


def last_seats_with(asker: User, players: Sequence[User]) -> dict[int | None, Seat]:
    """By the id of each of these players who has shared a table with the asker, the latest seat."""
    seats = Seat.objects.filter(match__seats__player=asker, player__in=players)
    return {
        seat.player_id: seat for seat in seats.select_related("match").order_by("match__created_at")
    }


def _reachable() -> QuerySet[User]:
    return User.objects.filter(is_active=True, deleted_at=None).exclude(pk__in=suspended_users())
