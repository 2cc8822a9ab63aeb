"""What the seats of a match are asked to agree on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from core.durations import in_words
from games.models import Event, Match, Seat
from games.rules.clock import Hold
from games.selectors.results import FORFEITS
from games.selectors.seats import public_seats, seats_of

#: A forfeit that ended the match can be handed back for this long.
HAND_BACK_WITHIN = timedelta(days=3)
#: The lengths of pause that a page offers.
LIVE_PAUSES = [timedelta(minutes=minutes) for minutes in (5, 15, 60)]
SLOW_PAUSES = [timedelta(days=days) for days in (1, 3, 7, 14, 30)]

_KINDS = [Event.Kind.PROPOSED, Event.Kind.AGREED, Event.Kind.DECLINED, Event.Kind.CARRIED]


class Motion(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    ABANDON = "abandon"
    HAND_BACK = "hand_back"


@dataclass(frozen=True, kw_only=True)
class Proposal:
    #: Counts the match's proposals. An answer names it, so that it cannot land on another.
    number: int
    motion: Motion
    #: Positions, as are `about` and those in `agreed`.
    by: int
    agreed: frozenset[int]
    about: int | None = None
    length: timedelta = timedelta()

    def voters(self, seats: Sequence[Seat]) -> set[int]:
        """The people who still play, and the one who is to come back. Bots agree to anything."""
        return {
            seat.position
            for seat in seats
            if seat.player_id and (not seat.forfeited or seat.position == self.about)
        }


def open_proposal(match: Match) -> Proposal | None:
    agreed = set()
    for event in match.events.filter(kind__in=_KINDS).select_related("seat").order_by("-number"):
        if event.seat is None or event.kind in {Event.Kind.DECLINED, Event.Kind.CARRIED}:
            return None
        agreed.add(event.seat.position)
        if event.kind == Event.Kind.PROPOSED:
            motion = Motion(event.params["motion"])
            if match.finished_at and (motion != Motion.HAND_BACK or event.at < match.finished_at):
                return None
            return Proposal(
                number=match.events.filter(kind=event.kind, number__lte=event.number).count(),
                motion=motion,
                by=event.seat.position,
                agreed=frozenset(agreed),
                about=event.params["about"],
                length=timedelta(seconds=event.params["seconds"]),
            )
    return None


def proposal_put_to(seat: Seat) -> Proposal | None:
    """The one that waits for this seat's answer."""
    proposal = open_proposal(seat.match)
    return proposal if proposal and proposal.voters([seat]) - proposal.agreed else None


def proposal_in_words(match: Match, proposal: Proposal) -> str:
    names = [seat.name for seat in public_seats(match, seats_of(match), None)]
    sentence = {
        Motion.PAUSE: _("%(name)s proposes to pause for %(time)s"),
        Motion.RESUME: _("%(name)s proposes to end the pause"),
        Motion.ABANDON: _("%(name)s proposes to abandon the match"),
        Motion.HAND_BACK: _("%(name)s proposes that %(other)s gets the seat back"),
    }[proposal.motion]
    other = "" if proposal.about is None else names[proposal.about]
    return sentence % {
        "name": names[proposal.by],
        "other": other,
        "time": in_words(proposal.length),
    }


def end_of_agreed_pause(match: Match) -> datetime:
    carried = match.events.filter(kind=Event.Kind.CARRIED, params__motion=Motion.PAUSE.value)
    latest = carried.latest("number")
    return latest.at + timedelta(seconds=latest.params["seconds"])


def why_not_handed_back(match: Match, seat: Seat | None, now: datetime) -> str:
    """A sentence for the players, or nothing if they may agree to hand this seat back."""
    if seat is None or not seat.forfeited:
        return _("That seat is not forfeited.")
    if seat.player and not seat.player.can_take_part:
        return _("That player’s account is closed, so nobody could take the seat.")
    forfeit = seat.events.filter(kind__in=FORFEITS).latest("number")
    if forfeit.kind not in {Event.Kind.TIMED_OUT, Event.Kind.RESIGNED}:
        return _("That forfeit is not for the players to undo.")
    ended = match.finished_at
    if ended and (forfeit.at != ended or now > ended + HAND_BACK_WITHIN):
        return _("The match is over, and it is too late to hand a seat back.")
    return ""


class Choices(NamedTuple):
    """What a seat may propose."""

    can_propose: bool
    can_resume: bool
    pauses: tuple[timedelta, ...]
    to_hand_back: tuple[tuple[int, str], ...]


class Agreements:
    """What one seat is asked, and what it may propose."""

    def __init__(
        self,
        match: Match,
        seats: Sequence[Seat],
        names: Sequence[str],
        you: int,
        *,
        has_proposals: bool = True,
    ) -> None:
        """Whoever knows that nothing was ever proposed can say so, and spare a query."""
        self.proposal = proposal = open_proposal(match) if has_proposals else None
        self.proposer = names[proposal.by] if proposal else ""
        self.about = names[proposal.about] if proposal and proposal.about is not None else ""
        voters = proposal.voters(seats) if proposal else set()
        missing = voters - proposal.agreed if proposal else set()
        self.has_a_say = you in voters
        self.is_asked = you in missing
        self.awaited = [names[position] for position in sorted(missing)]

        plays = not seats[you].forfeited
        self.can_propose = proposal is None and plays and match.status == Match.Status.PLAYING
        self.can_resume = self.can_propose and Hold.AGREED in match.clock.holds
        self.pauses = SLOW_PAUSES if match.is_slow else LIVE_PAUSES
        self.to_hand_back = [
            (seat.position, names[seat.position])
            for seat in seats
            if proposal is None
            and seat.forfeited
            and (plays or seat.position == you)
            and not why_not_handed_back(match, seat, timezone.now())
        ]

    @property
    def choices(self) -> Choices:
        pauses, to_hand_back = tuple(self.pauses), tuple(self.to_hand_back)
        return Choices(self.can_propose, self.can_resume, pauses, to_hand_back)
