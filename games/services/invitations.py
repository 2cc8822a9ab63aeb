"""Keeping a seat for a player. They accept by joining: see `games.services.seats`."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import Conflict, LimitReached
from games import limits
from games.models import Event, Invitation, Match, Seat
from games.notices.invitations import tell_of_invitation
from games.notices.telling import tell
from games.selectors.invitations import invitations_for, kept_seats
from games.services.locked import LockedMatch
from games.services.locking import locked_match


def invite(*, seat: Seat, player: User, sender: User) -> Invitation:
    """Asked twice for the same seat and player, it returns the invitation that it made."""
    with locked_match(seat.match_id) as locked:
        seat, kept = locked.seats[seat.position], kept_seats(seat.match_id)
        standing = kept.get(seat.position)
        if standing and standing.player == player:
            return standing
        if locked.match.status != Match.Status.WAITING:
            raise Conflict(_("Seats can only change before the match starts."))
        if standing or not seat.is_open:
            raise Conflict(_("Somebody has just taken that seat."))
        if any(other.player_id == player.pk for other in locked.seats):
            raise Conflict(_("%(name)s already sits at this table.") % {"name": player})
        if any(other.player == player for other in kept.values()):
            raise Conflict(_("%(name)s is already invited.") % {"name": player})
        if player.is_suspended:
            raise Conflict(_("%(name)s cannot be invited at present.") % {"name": player})
        if sender.blocks.filter(blocked=player).exists():
            raise Conflict(_("You have blocked %(name)s.") % {"name": player})
        earlier = player.invitations.filter(seat__match=locked.match)
        if earlier.filter(status=Invitation.Status.DECLINED).exists():
            raise Conflict(_("%(name)s has declined this match.") % {"name": player})
        _check_rate(locked, sender, player)
        return keep_seat(locked, seat, player=player, sender=sender)


def decline(*, match_id: UUID, player: User) -> None:
    """With no pending invitation, this does nothing."""
    with locked_match(match_id) as locked:
        for invitation in invitations_for(player).filter(seat__match=match_id):
            _close(locked, invitation, Invitation.Status.DECLINED)
            senders = [seat for seat in locked.seats if seat.player_id == invitation.sender_id]
            tell(locked.match, "declined", senders, invitation.pk, invitation=invitation.pk)


def withdraw(*, seat: Seat) -> None:
    """Open a kept seat to anybody. If its player has accepted meanwhile, they keep it."""
    with locked_match(seat.match_id) as locked:
        if invitation := kept_seats(seat.match_id).get(seat.position):
            _close(locked, invitation, Invitation.Status.WITHDRAWN)


@transaction.atomic
def hand_over_invitations(*, giver: User, taker: User) -> None:
    """Call it once the seats have moved, so that no seat stays kept for somebody who has one."""
    giver.sent_invitations.update(sender=taker)
    giver.invitations.update(player=taker)
    seen = set(
        taker.seats.filter(match__status=Match.Status.WAITING).values_list("match", flat=True)
    )
    for invitation in invitations_for(taker):
        if invitation.seat.match_id in seen:
            withdraw(seat=invitation.seat)
        seen.add(invitation.seat.match_id)


def keep_seat(locked: LockedMatch, seat: Seat, *, player: User, sender: User) -> Invitation:
    # One to an account that has since been deleted keeps nothing, but is still pending.
    lapsed = seat.invitations.filter(status=Invitation.Status.PENDING)
    lapsed.update(status=Invitation.Status.WITHDRAWN)
    invitation = seat.invitations.create(player=player, sender=sender, created_at=locked.now)
    locked.log(Event.Kind.INVITED, seat, player=player.pk)
    tell_of_invitation(invitation)
    return invitation


def _close(locked: LockedMatch, invitation: Invitation, status: Invitation.Status) -> None:
    invitation.status = status
    invitation.save(update_fields=["status"])
    locked.log(Event.Kind.UNINVITED, invitation.seat, player=invitation.player_id, status=status)


def _check_rate(locked: LockedMatch, sender: User, player: User) -> None:
    """Withdrawn invitations count, since each may have sent a mail. Accepted ones were welcome."""
    recent = sender.sent_invitations.filter(created_at__gt=locked.now - timedelta(days=1))
    recent = recent.exclude(status=Invitation.Status.ACCEPTED)
    if recent.count() >= limits.MAX_INVITATIONS_A_DAY:
        raise LimitReached(
            _("You can send %(limit)s invitations a day. Share the match’s link instead.")
            % {"limit": limits.MAX_INVITATIONS_A_DAY}
        )
    if recent.filter(player=player).count() >= limits.MAX_INVITATIONS_A_DAY_TO_ONE:
        raise LimitReached(
            _("You can invite one player %(limit)s times a day. Share the match’s link instead.")
            % {"limit": limits.MAX_INVITATIONS_A_DAY_TO_ONE}
        )
