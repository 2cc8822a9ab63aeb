"""Notices of a proposal, and of its answer."""

from django.utils.translation import gettext as _

from accounts.models import MailKind
from accounts.notices import Message
from games.models import Event, Match, Seat
from games.notices.telling import match_notice
from games.selectors.agreements import Motion, proposal_in_words, proposal_put_to
from games.selectors.banner import FRESH_FOR


@match_notice("proposal", choice=MailKind.TURN)
def _proposal(match: Match, seat: Seat, number: int) -> Message | None:
    proposal = proposal_put_to(seat)
    if proposal is None or proposal.number != number:
        return None
    made_at = match.events.filter(kind=Event.Kind.PROPOSED).latest("number").at
    lasts = None if match.is_slow else made_at + FRESH_FOR
    return Message(proposal_in_words(match, proposal), _("Agree or decline at the table."), lasts)


@match_notice("answer", choice=MailKind.TURN, is_news=True)
def _answer(match: Match, seat: Seat, number: int, motion: str, agreed: bool) -> Message | None:
    if match.events.filter(kind=Event.Kind.PROPOSED).count() != number:
        return None
    if_agreed, if_declined = {
        Motion.PAUSE: (_("The pause is agreed"), _("The pause was declined")),
        Motion.RESUME: (_("The pause is over"), _("Ending the pause was declined")),
        Motion.ABANDON: (_("The match is abandoned"), _("Abandoning the match was declined")),
        Motion.HAND_BACK: (_("The seat is handed back"), _("Handing the seat back was declined")),
    }[Motion(motion)]
    return Message(if_agreed if agreed else if_declined)
