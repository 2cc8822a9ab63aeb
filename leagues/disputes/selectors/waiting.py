"""The disputes that wait for somebody's answer, or for them to hear."""

from collections.abc import Iterable, Iterator

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import shown_name
from accounts.notices.waiting import Need, Waiting
from leagues.disputes.models import Dispute
from leagues.disputes.selectors.access import disputes_heard_by
from leagues.disputes.selectors.players import disputes_to_answer, disputes_to_hand_on


def waiting_in_disputes(user: User) -> Iterator[Waiting]:
    open_ = Dispute.objects.filter(is_open=True)
    if not open_.exists():
        return
    yield from _listed(disputes_to_answer(user), _("Answer a dispute"))
    if user.is_guest:
        yield from _listed(open_.filter(named_arbiter=user), _("Hear a dispute"))
        return
    heard = disputes_heard_by(user).filter(is_open=True)
    yield from _listed(heard, _("Hear a dispute"), "admin:disputes_dispute_change")
    yield from _listed(disputes_to_hand_on(user), _("Name somebody to hear a dispute"))


def _listed(
    disputes: Iterable[Dispute], title: str, view: str = "disputes:dispute"
) -> Iterator[Waiting]:
    for dispute in disputes:
        text = _("Raised by %(author)s") % {"author": shown_name(dispute.author)}
        yield Waiting(Need.DISPUTE, reverse(view, args=[dispute.pk]), title, text, dispute.match_id)
