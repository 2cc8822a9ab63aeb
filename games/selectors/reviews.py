"""A round's review, as the replay shows it. Only a disclosed round has one."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from games.models import Event, Move, Review, Round
from games.protocols.reviews import Mark
from games.selectors.history import moves_of, states_of
from games.selectors.replay import disclosed_rounds, names_at
from games.selectors.results import FORFEITS


class Status(StrEnum):
    PENDING = "pending"
    READY = "ready"
    FAILED = "failed"


class Moment(NamedTuple):
    mark: Mark
    name: str
    rival_name: str
    #: The move's source, or "stand-in" for a bot that played a forfeited seat.
    made_by: str


@dataclass(frozen=True)
class Reviewed:
    status: Status
    moments: list[Moment] = field(default_factory=list)
    complete: bool = True

    def at(self, step: int) -> Moment | None:
        return next((moment for moment in self.moments if moment.mark.step == step), None)


def review_of(round_: Round) -> Reviewed | None:
    """None if the round has no review, or may be played on: a ruling can reopen one."""
    disclosed = disclosed_rounds(round_.match).filter(pk=round_.pk)
    review = Review.objects.filter(head=round_.head_id, head__round__in=disclosed).first()
    if review is None:
        return None
    if review.marks is None:
        return Reviewed(Status.PENDING if review.due else Status.FAILED)
    moves, names = moves_of(round_), names_at(round_.match)
    changes = list(round_.match.events.filter(kind__in=[*FORFEITS, Event.Kind.REINSTATED]))
    moments = [
        Moment(
            mark,
            name=names[mark.seat],
            rival_name="" if mark.rival is None else names[mark.rival],
            made_by=_made_by(moves[mark.step - 1], changes),
        )
        for mark in (Mark(**stored) for stored in review.marks)
    ]
    return Reviewed(Status.READY, moments, review.complete)


def variation_of(round_: Round, mark: Mark, show: str) -> Any:
    """The view after the mark's "better" move or the rival's "answer". None if it has no such."""
    if show == "better" and mark.better:
        played, seat, action = mark.step - 1, mark.seat, mark.better
    elif show == "answer" and mark.answer and mark.rival is not None:
        played, seat, action = mark.step, mark.rival, mark.answer
    else:
        return None
    rules = round_.match.rules
    state = states_of(round_, moves_of(round_)[:played])[-1]
    return rules.hindsight(rules.apply(state, seat, action))


def _made_by(move: Move, changes: list[Event]) -> str:
    own = [each for each in changes if each.seat_id == move.seat_id and each.number < move.number]
    was_forfeited = bool(own) and own[-1].kind in FORFEITS
    return "stand-in" if was_forfeited and move.source == Move.Source.BOT else move.source
