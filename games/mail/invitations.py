"""Mail that invites a player to a match."""

from accounts.mail import queue_mail
from accounts.mail.facts import Facts, facts_for
from accounts.models import Mail, MailKind
from games.mail.facts import reader_of
from games.models import Invitation
from games.selectors.invitations import pending_invitations


def tell_of_invitation(invitation: Invitation) -> None:
    queue_mail(
        to=reader_of(invitation.seat.match, invitation.player).address,
        template="invitation",
        context={"invitation": invitation.pk},
        key=f"invitation:{invitation.pk}",
        user=invitation.player,
        kind=MailKind.INVITATION,
    )


@facts_for("invitation")
def _invitation(mail: Mail) -> Facts | None:
    invitation = pending_invitations().filter(pk=mail.context["invitation"]).first()
    if invitation is None:
        return None
    match = invitation.seat.match
    return {
        "name": invitation.sender.name,
        "game": match.rules.NAME,
        "players": match.players,
        "rounds": match.agreed_rounds,
        "clock": match.get_clock_kind_display(),
        "reader": reader_of(match, invitation.player),
    }
