"""Matches, rounds and seats against the log."""

import json
from collections.abc import Iterator

from games.models import Match, Round
from games.selectors.audit import replay
from games.services.rebuild import rebuild
from ops.verify.checks import Check


def _compare(match: Match) -> Iterator[str]:
    replayed = replay(match)
    for stored, round_ in zip(match.rounds.all(), replayed.rounds, strict=True):
        yield from _compare_round(stored, round_)
    yield from _differs("The status", match.status, replayed.status)
    yield from _differs("“Called off”", match.was_called_off, replayed.was_called_off)
    yield from _differs("The seat to move", _seat(match.turn), _seat(replayed.turn))
    yield from _differs("The log’s length", match.log_length, replayed.log_length)
    has_result = replayed.status == Match.Status.FINISHED and not replayed.was_called_off
    seats = match.seats.select_related("player")
    for seat, result, timeouts in zip(seats, replayed.results, replayed.timeouts, strict=True):
        whose = f"seat {_seat(seat.position)} ({seat})"
        place = result.place if has_result else None
        yield from _differs(f"The total of {whose}", seat.total, result.total)
        yield from _differs(f"The place of {whose}", seat.place, place)
        yield from _differs(f"The forfeit of {whose}", seat.forfeited, result.forfeited)
        yield from _differs(f"The count of time-outs of {whose}", seat.timeouts, timeouts)


def _compare_round(stored: Round, replayed: Round) -> Iterator[str]:
    which = f"round {stored.number + 1}"
    if stored.head_id != replayed.head_id:
        yield f"The head of {which} is not the move at which the log leaves it."
    if stored.state != json.loads(json.dumps(replayed.state)):
        yield f"The stored state of {which} is not the one that its moves lead to."
    yield from _differs(f"The standing of {which}", stored.standing, replayed.standing)
    yield from _differs(f"The score of {which}", stored.scores, replayed.scores)


def _differs(what: str, stored: object, right: object) -> Iterator[str]:
    if stored != right:
        yield f"{what} is stored as {_word(stored)}, but the log gives {_word(right)}."


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _seat(position: int | None) -> int | None:
    return None if position is None else position + 1


MATCHES = Check[Match](
    title="Matches",
    model=Match,
    name=lambda match: f"Match {match.pk}",
    compare=_compare,
    repair=lambda match: rebuild(match_id=match.pk),
    guard=lambda match: Match.objects.filter(pk=match.pk),
)
