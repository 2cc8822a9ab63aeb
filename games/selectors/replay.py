"""Rounds that are over, which hold no secret any more: replays and records."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from games.models import Match, Move, Round
from games.protocols.rules import JsonObject
from games.records import RoundRecord, write_record
from games.selectors.history import moves_of, states_of
from games.selectors.notes import Note, Notes
from games.selectors.results import round_scores
from games.selectors.seats import public_seats
from games.selectors.sheet import dealt_rounds

#: What a ruling's event holds that means nothing to the reader of a record.
FOR_THE_SITE = {"dispute", "settled", "version", "phase", "was"}


@dataclass(frozen=True)
class Frame:
    """A round after `step` of its `steps` moves."""

    step: int
    steps: int
    view: Any
    timed_out: bool
    #: The place in the log of the move that led here.
    move_number: int | None
    #: Moves that were made from this position, and that a ruling has taken back.
    taken_back: list[Move]

    @property
    def is_last(self) -> bool:
        return self.step == self.steps


def disclosed_rounds(match: Match) -> QuerySet[Round]:
    """The finished rounds, and once the match is over, also those that were left unfinished."""
    if match.status == Match.Status.FINISHED:
        return match.rounds.all()
    return match.rounds.filter(scores__isnull=False)


def round_to_replay(match: Match, number: int, deal: int | None) -> Round | None:
    """That deal of a round, both counted from 1. By default the one that was not played again."""
    deals = list(match.rounds.filter(number=number - 1))
    if deal is None:
        deals.sort(key=lambda round_: round_.standing != Round.Standing.REPLAYED)
    elif 0 < deal <= len(deals):
        deals = [deals[deal - 1]]
    else:
        return None
    return disclosed_rounds(match).filter(pk=deals[-1].pk).first() if deals else None


def replays_around(round_: Round) -> tuple[str, str]:
    """The addresses of the replays before and after this one. Each is empty if there is none."""
    urls = [column.replay_url for column in dealt_rounds(round_.match)]
    here = list(round_.match.rounds.values_list("pk", flat=True)).index(round_.pk)
    return next(filter(None, urls[:here][::-1]), ""), next(filter(None, urls[here + 1 :]), "")


def frame_of(round_: Round, step: int) -> Frame:
    moves = moves_of(round_)
    step = max(0, min(step, len(moves)))
    state = states_of(round_, moves[:step])[-1]
    view = round_.match.rules.hindsight(state)
    last = moves[step - 1] if step else None
    onward = [move.pk for move in moves[step : step + 1]]
    return Frame(
        step=step,
        steps=len(moves),
        view=view,
        timed_out=last is not None and last.source == Move.Source.TIMEOUT,
        move_number=last.number if last else None,
        taken_back=list(round_.moves.filter(parent=last).exclude(pk__in=onward)),
    )


def names_at(match: Match) -> list[str]:
    seats = list(match.seats.select_related("player"))
    return [seat.name for seat in public_seats(match, seats, None)]


def record_of(match: Match) -> JsonObject:
    disclosed = list(disclosed_rounds(match))
    standing = [round_ for round_ in disclosed if round_.stands and round_.is_over]
    # Only a record's last round may be unfinished.
    standing += [round_ for round_ in disclosed if round_.stands and not round_.is_over][:1]
    rounds = [
        RoundRecord(round_.first, round_.deal, [_action(move) for move in moves_of(round_)])
        for round_ in standing
    ]
    record = write_record(
        game=match.game, players=names_at(match), equipment=match.equipment, rounds=rounds
    )
    forfeited = list(match.seats.filter(forfeited=True).values_list("position", flat=True))
    if match.is_on_paper:
        record["scores_by_hand"] = round_scores(match)
    notes = Notes(match, record["players"])
    if notes.rulings:
        for written, round_ in zip(record["rounds"], standing, strict=True):
            written["round"] = round_.number
        record["rulings"] = [_ruling(note) for note in reversed(notes.rulings)]
        record["adjustments"] = [notes.adjustments[seat] for seat in range(match.players)]
        record["annulled"] = notes.is_annulled
        record["struck_out"] = [
            struck for round_ in disclosed if (struck := _struck(round_, round_ in standing))
        ]
    return record | {"agreed_rounds": match.agreed_rounds, "forfeited": forfeited}


def _ruling(note: Note) -> JsonObject:
    told = {name: value for name, value in note.params.items() if name not in FOR_THE_SITE}
    return {"at": _time(note), **told}


def _struck(round_: Round, is_standing: bool) -> JsonObject | None:
    """A round that does not stand, or the moves that were taken back in one that does."""
    line = moves_of(round_)
    on_the_line = {move.pk for move in line}
    made_after: dict[int | None, int] = {None: 0}
    taken_back = []
    for move in round_.moves.select_related("seat"):
        made_after[move.pk] = made_after[move.parent_id] + 1
        if move.pk not in on_the_line:
            taken_back.append(_action(move) | {"index": made_after[move.parent_id]})
    struck = {"round": round_.number, "standing": round_.standing, "taken_back": taken_back}
    if is_standing:
        return struck if taken_back else None
    return struck | {"first": round_.first, **round_.deal, "actions": list(map(_action, line))}


def _time(entry: Move | Note) -> str:
    return entry.at.isoformat(timespec="seconds")


def _action(move: Move) -> JsonObject:
    return {
        "seat": move.seat.position,
        "action": move.action,
        "at": _time(move),
        "by": move.source,
    }
