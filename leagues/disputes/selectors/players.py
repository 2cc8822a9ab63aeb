"""What the players' pages show of disputes."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts.models import User
from games.models import Match, Move, Seat
from games.selectors.sight import moves_known_to
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.selectors import access
from leagues.selectors.access import memberships_of

#: How many of the latest moves, and of the latest time-outs, a player is offered.
MOVES_OFFERED = 20


class MoveOutline(NamedTuple):
    """Who moved and when. What they did may be secret, and is never read."""

    number: int
    round: int
    position: int
    timed_out: bool
    at: datetime


class Waiting(NamedTuple):
    """Open disputes, by what one person is to do about them."""

    to_answer: int = 0
    to_hear: int = 0
    to_sign_up_for: int = 0
    to_hand_on: int = 0


def outlines_of(moves: QuerySet[Move]) -> list[MoveOutline]:
    rows = moves.values_list("number", "round__number", "seat__position", "source", "at")
    return [
        MoveOutline(number, round_, position, source == Move.Source.TIMEOUT, at)
        for number, round_, position, source, at in rows
    ]


def moves_known_at(match: Match, seat: Seat | None) -> QuerySet[Move]:
    return moves_known_to(match, seat.position if seat and not seat.forfeited else None)


def moves_to_dispute(seat: Seat, *, including: int | None) -> list[MoveOutline]:
    """Newest first."""
    newest = moves_known_at(seat.match, seat).order_by("-number")
    offered = {
        *outlines_of(newest[:MOVES_OFFERED]),
        *outlines_of(newest.filter(source=Move.Source.TIMEOUT)[:MOVES_OFFERED]),
    }
    if including is not None:
        offered.update(outlines_of(newest.filter(number=including)))
    return sorted(offered, reverse=True)


def seat_to_speak_for(dispute: Dispute, user: User) -> Seat | None:
    """The user's seat, or the one that a ruling took from them."""
    seats = dispute.match.seats
    lost = Ruling.objects.filter(
        dispute__match=dispute.match_id, kind=Ruling.Kind.REPLACE, params__before_id=user.pk
    ).first()
    own = seats.filter(player=user).first()
    return own or (seats.get(position=lost.params["seat"]) if lost else None)


def may_read_statements(user: User, dispute: Dispute) -> bool:
    """Rulings are open to all who know the match. What players wrote is not."""
    sources = (access.disputes_involving(user), access.disputes_heard_by(user))
    return any(disputes.filter(pk=dispute.pk).exists() for disputes in sources)


def disputes_to_hand_on(user: User) -> list[Dispute]:
    """Those for which this organiser or administrator is asked to name somebody."""
    disputes = Dispute.objects.filter(is_open=True)
    if not user.is_superuser:
        organised = memberships_of(user).filter(is_organiser=True).values("club")
        disputes = disputes.filter(club__in=organised)
    unheard = disputes.exclude(pk__in=access.disputes_heard_by(user))
    return [
        dispute
        for dispute in unheard
        if access.needs_an_arbiter(dispute) and access.may_name_an_arbiter(user, dispute)
    ]


def disputes_to_answer(user: User) -> QuerySet[Dispute]:
    open_ = Dispute.objects.filter(is_open=True)
    had_their_say = Q(seat__player=user) | Q(statements__seat__player=user)
    return open_.filter(match__seats__player=user).exclude(pk__in=open_.filter(had_their_say))


def waiting_for(user: User) -> Waiting:
    open_ = Dispute.objects.filter(is_open=True)
    if not open_.exists():  # Nearly every page asks, and this is the usual answer.
        return Waiting()
    to_answer = disputes_to_answer(user)
    if user.is_guest:
        return Waiting(to_answer.count(), to_sign_up_for=open_.filter(named_arbiter=user).count())
    return Waiting(
        to_answer.count(),
        to_hear=access.disputes_heard_by(user).filter(is_open=True).count(),
        to_hand_on=len(disputes_to_hand_on(user)),
    )
