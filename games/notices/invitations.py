"""Notices before a match: an invitation, its refusal, a rematch, and a table that has filled."""

from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.blocks import kept_apart_from
from accounts.models import MailKind, Notice
from accounts.notices import Message, notice_kind, notify
from games.models import Invitation, Match, Seat
from games.notices.telling import match_notice, match_reader, notice_about
from games.selectors.banner import FRESH_FOR
from games.selectors.invitations import invitation_in_words, invitations_for
from games.selectors.matches import waits_for


def tell_of_invitation(invitation: Invitation) -> None:
    match, pk = invitation.seat.match, invitation.pk
    notify([notice_about(match, "invitation", invitation.player_id, pk, invitation=pk)])


def _several(n: int) -> str:
    return ngettext("You have %(n)s invitation", "You have %(n)s invitations", n) % {"n": n}


@notice_kind("invitation", choice=MailKind.INVITATION, reader=match_reader, several=_several)
def _invitation(notice: Notice) -> Message | None:
    pending = invitations_for(notice.user).filter(pk=notice.params["invitation"])
    if (invitation := pending.first()) is None:
        return None
    match = invitation.seat.match
    terms = _("Players: %(players)s. Rounds: %(rounds)s. Clock: %(clock)s.") % {
        "players": match.players,
        "rounds": match.agreed_rounds,
        "clock": match.get_clock_kind_display(),
    }
    kept = _("A seat is kept for you. You can accept or decline at the table.")
    return Message(invitation_in_words(invitation), f"{terms}\n{kept}")


@match_notice("declined", choice=MailKind.INVITATION, is_news=True)
def _declined(match: Match, seat: Seat, invitation: int) -> Message | None:
    still_open = Invitation.objects.filter(pk=invitation, seat__player=None, seat__bot="")
    if match.status != Match.Status.WAITING or (declined := still_open.first()) is None:
        return None
    title = _("%(name)s has declined your invitation") % {"name": declined.player}
    return Message(title, _("The seat is open again."))


@match_notice("rematch", choice=MailKind.INVITATION, is_news=True)
def _rematch(match: Match, seat: Seat) -> Message | None:
    """For a live match. After a slow one, the players are invited."""
    rematch = match.rematch
    if rematch is None or rematch.host is None or rematch.status != Match.Status.WAITING:
        return None
    if rematch.seats.filter(player=seat.player_id).exists():
        return None
    if kept_apart_from(rematch.host).filter(seats=seat).exists():
        return None
    title = _("%(name)s offers you a rematch") % {"name": rematch.host}
    return Message(title, deadline=rematch.created_at + FRESH_FOR)


@match_notice("filled", choice=MailKind.INVITATION, waits=False)
def _filled(match: Match, seat: Seat, at: str) -> Message | None:
    if match.status != Match.Status.WAITING or not (seat.player and waits_for(match, seat.player)):
        return None
    text = _("Play begins when you say that you are ready.")
    return Message(_("Your table is full"), text, datetime.fromisoformat(at) + FRESH_FOR)
