"""What all the seats together may do: pause, go on, abandon, or hand a forfeited seat back."""

from datetime import timedelta

from django.utils.translation import gettext as _

from core.refusals import ActionRefused, Conflict
from games import limits
from games.models import Event, Match, Seat
from games.notices.telling import tell
from games.rules.clock import Hold
from games.selectors.agreements import (
    Motion,
    Proposal,
    end_of_agreed_pause,
    open_proposal,
    why_not_handed_back,
)
from games.selectors.results import round_scores
from games.services import progress, rulings
from games.services.locked import LockedMatch
from games.services.locking import locked_match


def propose(
    *, seat: Seat, motion: Motion, about: int | None = None, length: timedelta = timedelta()
) -> None:
    """`about` is the position of the seat to be handed back, and `length` that of a pause."""
    with locked_match(seat.match_id) as locked:
        if open_proposal(locked.match):
            raise Conflict(_("Another proposal is waiting for an answer."))
        proposal = Proposal(
            number=0,
            motion=motion,
            by=seat.position,
            agreed=frozenset({seat.position}),
            about=about if motion is Motion.HAND_BACK else None,
            length=length,
        )
        _check_voter(locked, proposal, seat)
        _check_possible(locked, proposal)
        locked.log(Event.Kind.PROPOSED, seat, **_params(proposal))
        _carry_if_all_agree(locked, seat)
        if made := open_proposal(locked.match):
            asked = [locked.seats[position] for position in made.voters(locked.seats) - made.agreed]
            tell(locked.match, "proposal", asked, made.number, number=made.number)


def answer(*, seat: Seat, number: int, agree: bool) -> None:
    """Whoever proposed it takes it back by declining."""
    with locked_match(seat.match_id) as locked:
        proposal = open_proposal(locked.match)
        if proposal is None or proposal.number != number:
            raise Conflict(_("That proposal is no longer open."))
        _check_voter(locked, proposal, seat)
        if not agree:
            locked.log(Event.Kind.DECLINED, seat, withdrawn=seat.position == proposal.by)
            if seat.position != proposal.by:
                _tell_of_answer(locked, proposal, seat, agreed=False)
            return
        _check_possible(locked, proposal)
        if seat.position not in proposal.agreed:
            locked.log(Event.Kind.AGREED, seat)
        _carry_if_all_agree(locked, seat)


def end_pause_when_due(locked: LockedMatch) -> None:
    if Hold.AGREED in locked.match.clock.holds and end_of_agreed_pause(locked.match) <= locked.now:
        _resume(locked)


def _carry_if_all_agree(locked: LockedMatch, last: Seat) -> None:
    match, proposal = locked.match, open_proposal(locked.match)
    if proposal is None or not proposal.voters(locked.seats) <= proposal.agreed:
        return
    about = None if proposal.about is None else locked.seats[proposal.about]
    locked.log(Event.Kind.CARRIED, about, **_params(proposal))
    if not (proposal.motion is Motion.ABANDON and match.is_slow):  # Its end is told anyway.
        _tell_of_answer(locked, proposal, last, agreed=True)
    if about:
        rulings.reinstate(locked, about)
    elif proposal.motion is Motion.PAUSE:
        match.clock, match.bot_due = match.clock.held(Hold.AGREED), None
        locked.log(Event.Kind.PAUSED, agreed=True)
    elif proposal.motion is Motion.RESUME:
        _resume(locked)
    elif match.occasion:
        # Others have a stake in an arranged match, so its players cannot wipe out its rounds.
        locked.log(Event.Kind.CUT_SHORT, agreed=True)
        progress.finish(locked, called_off=not round_scores(match))
    else:
        locked.log(Event.Kind.CALLED_OFF, agreed=True)
        progress.finish(locked, called_off=True)


def _tell_of_answer(locked: LockedMatch, proposal: Proposal, last: Seat, *, agreed: bool) -> None:
    """At a live table they see it, unless they have left for a pause."""
    match, number = locked.match, proposal.number
    if match.is_slow or match.is_paused:
        others = [locked.seats[position] for position in proposal.agreed - {last.position}]
        tell(match, "answer", others, number, number=number, motion=proposal.motion, agreed=agreed)


def _resume(locked: LockedMatch) -> None:
    locked.match.clock = locked.match.clock.released(Hold.AGREED)
    locked.log(Event.Kind.RESUMED, agreed=True)
    progress.wake(locked)


def _check_voter(locked: LockedMatch, proposal: Proposal, seat: Seat) -> None:
    still_held = locked.seats[seat.position].player_id == seat.player_id
    if not still_held or seat.position not in proposal.voters(locked.seats):
        raise Conflict(_("Only those who still play have a say in that."))


def _check_possible(locked: LockedMatch, proposal: Proposal) -> None:
    match = locked.match
    if proposal.motion is Motion.HAND_BACK:
        _check_hand_back(locked, proposal.about)
        return
    if match.status != Match.Status.PLAYING or match.is_on_paper:
        raise Conflict(_("That can only be agreed while the match is being played."))
    paused = Hold.AGREED in match.clock.holds
    if proposal.motion is Motion.RESUME and not paused:
        raise Conflict(_("The players have not paused this match."))
    if proposal.motion is Motion.PAUSE:
        if not timedelta() < proposal.length <= timedelta(days=limits.MAX_PAUSE_DAYS):
            raise ActionRefused(
                _("A pause can last up to %(days)s days.") % {"days": limits.MAX_PAUSE_DAYS}
            )
        if match.clock.expired:
            raise Conflict(_("The time for this turn has just run out."))


def _check_hand_back(locked: LockedMatch, position: int | None) -> None:
    seat = next((seat for seat in locked.seats if seat.position == position), None)
    if reason := why_not_handed_back(locked.match, seat, locked.now):
        raise Conflict(reason)


def _params(proposal: Proposal) -> dict[str, object]:
    seconds = round(proposal.length.total_seconds())
    return {"motion": proposal.motion.value, "about": proposal.about, "seconds": seconds}
