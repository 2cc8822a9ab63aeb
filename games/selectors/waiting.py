"""The turns, proposals and invitations that wait for a player."""

from collections.abc import Iterable, Iterator

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notices.waiting import Need, Waiting
from games.models import Event, Invitation, Match
from games.selectors.agreements import HAND_BACK_WITHIN, proposal_in_words, proposal_put_to
from games.selectors.invitations import invitation_in_words, invitations_for
from games.selectors.matches import matches_by_deadline, waits_for
from games.selectors.seats import match_in_words
from games.selectors.uptime import settle_all


def waiting_in_matches(player: User) -> Iterator[Waiting]:
    return waiting_among(player, matches_by_deadline(player), invitations_for(player))


def waiting_among(
    player: User, open_matches: Iterable[Match], invitations: Iterable[Invitation]
) -> Iterator[Waiting]:
    yield from _turns([match for match in open_matches if waits_for(match, player)])
    yield from _proposals(player)
    for invitation in invitations:
        match, title = invitation.seat.match, invitation_in_words(invitation)
        yield Waiting(Need.INVITATION, match.get_absolute_url(), title, match_id=match.id)


def _turns(matches: list[Match]) -> Iterator[Waiting]:
    clocks = settle_all([match.clock for match in matches], timezone.now())
    for match, clock in zip(matches, clocks, strict=True):
        yield Waiting(
            Need.TURN,
            match.get_absolute_url(),
            _("Your turn"),
            match_id=match.id,
            due=clock.deadline,
            is_now=not match.is_slow and match.status == Match.Status.WAITING,
        )


def _proposals(player: User) -> Iterator[Waiting]:
    proposed = Exists(Event.objects.filter(match=OuterRef("match"), kind=Event.Kind.PROPOSED))
    recent = Q(match__finished_at=None) | Q(
        match__finished_at__gt=timezone.now() - HAND_BACK_WITHIN
    )
    for seat in player.seats.filter(recent).filter(proposed).select_related("match").order_by("pk"):
        if proposal := proposal_put_to(seat):
            match = seat.match
            yield Waiting(
                Need.PROPOSAL,
                match.get_absolute_url(),
                proposal_in_words(match, proposal),
                match_in_words(match, player),
                match_id=match.id,
                is_now=not match.is_slow,
            )
