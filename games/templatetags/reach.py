from uuid import UUID

from django import template

from accounts.mail.readers import confirmed_address
from accounts.models import MailKind, User
from accounts.notices.reach import reachable
from games.models import Match
from games.notices.telling import reader_of

register = template.Library()


@register.simple_tag
def out_of_reach(player: User, match_id: UUID | None) -> bool:
    """Whether neither push nor mail would tell the player of their turn in that slow match."""
    match = Match.objects.filter(pk=match_id).first() if match_id else None
    return match is not None and not reachable(
        {player: reader_of(match, player).address}, MailKind.TURN
    )


@register.simple_tag
def seeker_out_of_reach(player: User) -> bool:
    return not reachable({player: confirmed_address(player)}, MailKind.TURN)
