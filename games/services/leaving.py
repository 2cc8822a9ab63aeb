"""Taking somebody out of all their matches, so that nobody waits, and putting them back."""

from collections.abc import Iterable
from contextlib import suppress
from uuid import UUID

from accounts.models import User
from core.refusals import Conflict
from games.models import Event, Match, Seat
from games.selectors.agreements import HAND_BACK_WITHIN, open_proposal
from games.selectors.invitations import invitations_for, pending_invitations
from games.selectors.matches import seats_in_play
from games.selectors.results import FORFEITS
from games.services import agreements, invitations, progress
from games.services.locked import LockedMatch
from games.services.locking import locked_match
from games.services.matches import call_off
from games.services.rulings import reinstate
from games.services.seats import vacate


def leave_all_matches(*, player: User, by_choice: bool) -> None:
    """Whoever leaves `by_choice` resigns a casual match. From any other they are withdrawn."""
    _decline_hand_backs(player)
    for invitation in invitations_for(player):
        invitations.decline(match_id=invitation.seat.match_id, player=player)
    waiting = Match.objects.filter(status=Match.Status.WAITING, occasion="")
    # A match that starts in the meantime is forfeited below.
    for match in waiting.filter(host=player):
        with suppress(Conflict):
            call_off(match_id=match.id)
    for invitation in pending_invitations().filter(sender=player):
        invitations.withdraw(seat=invitation.seat)
    for seat in player.seats.filter(match__in=waiting):
        with suppress(Conflict):
            vacate(seat=seat)
    for seat in seats_in_play(player):
        with locked_match(seat.match_id) as locked:
            held = locked.seats[seat.position]
            is_open = locked.match.status != Match.Status.FINISHED
            if is_open and held.player_id == player.pk and not held.forfeited:
                resigns = by_choice and not locked.match.occasion
                cause = Event.Kind.RESIGNED if resigns else Event.Kind.WITHDRAWN
                progress.forfeit(locked, held, cause=cause)


def return_to_matches(*, player: User, match_ids: Iterable[UUID]) -> None:
    """Give back the seats from which they were withdrawn, unless play has long been over."""
    for seat in player.seats.filter(match__in=match_ids, forfeited=True).order_by("match"):
        with locked_match(seat.match_id) as locked:
            held = locked.seats[seat.position]
            if held.player_id == player.pk and held.forfeited and _can_return(locked, held):
                reinstate(locked, held)


def _can_return(locked: LockedMatch, seat: Seat) -> bool:
    forfeit, ended = (
        seat.events.filter(kind__in=FORFEITS).latest("number"),
        locked.match.finished_at,
    )
    in_time = ended is None or (forfeit.at == ended and locked.now <= ended + HAND_BACK_WITHIN)
    return forfeit.kind == Event.Kind.WITHDRAWN and in_time


def _decline_hand_backs(player: User) -> None:
    """Such a proposal would wait for their answer, and keep any other from being made."""
    for seat in player.seats.filter(forfeited=True).select_related("match").order_by("match"):
        if (proposal := open_proposal(seat.match)) and proposal.about == seat.position:
            with suppress(Conflict):
                agreements.answer(seat=seat, number=proposal.number, agree=False)
