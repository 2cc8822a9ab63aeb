"""What ought to be stored beside a match's log, worked out without writing."""

from dataclasses import dataclass

from django.db.models import Count, Max

from core.input_errors import InputError
from games.models import Event, Match, Round
from games.rules.clock import IN_A_TURN
from games.rules.results import Result
from games.selectors.history import moves_of
from games.selectors.results import (
    has_no_result,
    is_annulled,
    results_of,
    round_scores,
    timeouts_of,
)


class BrokenLog(Exception):
    """The log itself is at fault. The message holds nothing secret."""


@dataclass(frozen=True)
class Replayed:
    """A match as its log has it. The rounds are not saved."""

    rounds: list[Round]
    results: list[Result]
    timeouts: list[int]
    status: Match.Status
    was_called_off: bool
    turn: int | None
    log_length: int


def replay(match: Match) -> Replayed:
    log_length = _log_length(match)
    rounds = [_replay_round(match, round_) for round_ in match.rounds.all()]
    scores = [each.scores for each in rounds if each.stands and each.is_over]
    if match.is_on_paper:
        scores = round_scores(match)
    results = results_of(match, scores=scores)
    status = _status(match, rounds, results)
    running = next((each for each in rounds if each.pk == match.current_round_id), None)
    turn = None
    if running and status == Match.Status.PLAYING and match.clock.phase in IN_A_TURN:
        turn = match.rules.turn(running.current_state())
    return Replayed(
        rounds=rounds,
        results=results,
        timeouts=timeouts_of(match, rounds=rounds),
        status=status,
        was_called_off=status == Match.Status.FINISHED and _was_called_off(match, scores),
        turn=turn,
        log_length=log_length,
    )


def _log_length(match: Match) -> int:
    parts = [
        entries.aggregate(count=Count("pk"), last=Max("number", default=0))
        for entries in (match.moves, match.events)
    ]
    length: int = max(match.log_length, *(part["last"] for part in parts))
    if missing := length - sum(part["count"] for part in parts):
        raise BrokenLog(f"The log lacks {missing} of its {length} entries.")
    return length


def _replay_round(match: Match, round_: Round) -> Round:
    round_.head_id, round_.standing = _head(match, round_), _standing(match, round_)
    where = "its deal"
    try:
        state = round_.opening_state()
        where = "the order of its moves"
        for move in moves_of(round_):
            where = f"entry {move.number} of the log"
            state = match.rules.apply(state, move.seat.position, move.action)
    except (InputError, LookupError, TypeError, ValueError) as error:
        # The error's own words may tell what a seat holds.
        raise BrokenLog(f"{round_} cannot be replayed: it fails at {where}.") from error
    round_.store(state)
    return round_


def _head(match: Match, round_: Round) -> int | None:
    move = round_.moves.last()
    taken_back = match.events.filter(kind=Event.Kind.TAKEN_BACK, params__round=round_.pk).last()
    if taken_back and (move is None or move.number < taken_back.number):
        head: int | None = taken_back.params["head"]
        return head
    return move.pk if move else None


def _standing(match: Match, round_: Round) -> str:
    ruled = match.events.filter(kind=Event.Kind.ROUND_RULED, params__round=round_.pk).last()
    return ruled.params["standing"] if ruled else Round.Standing.STANDS


def _status(match: Match, rounds: list[Round], results: list[Result]) -> Match.Status:
    if match.is_on_paper:
        played_out = _sheet_was_full(match)
    else:
        done = sum(
            each.is_over if each.stands else each.standing == Round.Standing.ANNULLED
            for each in rounds
        )
        played_out = done == match.agreed_rounds
    ended = match.events.filter(kind__in=[Event.Kind.CUT_SHORT, Event.Kind.CALLED_OFF])
    playing = sum(not result.forfeited for result in results)
    if played_out or playing < 2 or is_annulled(match) or ended.exists():
        return Match.Status.FINISHED
    return Match.Status.PLAYING if rounds or match.is_on_paper else Match.Status.WAITING


def _sheet_was_full(match: Match) -> bool:
    """A shorter sheet does not reopen a match, until a ruling looks at it afresh."""
    is_full = was_full = False
    kinds = [Event.Kind.SCORES, Event.Kind.REINSTATED, Event.Kind.ANNULLED]
    for event in match.events.filter(kind__in=kinds):
        if event.kind == Event.Kind.SCORES:
            is_full = len(event.params["rounds"]) == match.agreed_rounds
            was_full |= is_full
        else:
            was_full = is_full
    return was_full


def _was_called_off(match: Match, scores: list[list[int]]) -> bool:
    if has_no_result(match, scores=scores):
        return True
    # An emptied sheet voids a result, but not one that a later forfeit gives. Either is accepted.
    emptied = not scores and match.events.filter(kind=Event.Kind.SCORES).exists()
    return emptied and match.was_called_off
