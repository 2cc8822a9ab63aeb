"""Replay a record and give a verdict on it."""

from typing import Any

from core.input_errors import Illegal, InputError, Malformed, gettext_noop
from games.protocols.rules import JsonObject
from games.records.reading import Record, read_record


def referee(data: object) -> JsonObject:
    """The verdict on any JSON value.

    >>> referee({"format": 1, "game": "zaxo", "players": ["North", "South"], "rounds": []})
    {'ok': True, 'totals': [0, 0], 'legal': [[], []]}
    >>> referee([])
    {'ok': False, 'round': None, 'action': None, 'reason': 'A record must be a JSON object.'}
    """
    try:
        return _replay(read_record(data))
    except Malformed as refusal:
        return rejection(refusal)


def rejection(
    refusal: InputError, number: int | None = None, index: int | None = None
) -> JsonObject:
    """The verdict on an illegal action or, without its round and index, on what is no record."""
    return {"ok": False, "round": number, "action": index, "reason": str(refusal)}


def _replay(record: Record) -> JsonObject:
    game, seats = record.game, range(len(record.players))
    # Every deal is checked before any action, since one bad deal makes the file no record.
    starts = [_start(record, number) for number in range(len(record.rounds))]
    totals = [0 for _ in seats]
    legal: list[list[str]] = [[] for _ in seats]
    for number, state in enumerate(starts):
        for index, move in enumerate(record.rounds[number].actions):
            try:
                state = _apply(record, state, move)
            except InputError as error:
                return rejection(error, number, index)
        if game.turn(state) is None:
            totals = [sum(pair) for pair in zip(totals, game.scores(state), strict=True)]
        elif number == len(starts) - 1:
            legal = [game.legal_actions(state, seat) for seat in seats]
        else:
            raise Malformed(
                gettext_noop("Round %(round)s is unfinished, which only the last may be."),
                round=number,
            )
    return {"ok": True, "totals": totals, "legal": legal}


def _start(record: Record, number: int) -> Any:
    each = record.rounds[number]
    try:
        return record.game.start(
            players=len(record.players),
            first=each.first,
            equipment=record.equipment,
            deal=each.deal,
        )
    except Malformed as refusal:
        raise Malformed(
            gettext_noop("Round %(round)s: %(cause)s"), round=number, cause=str(refusal)
        ) from refusal


def _apply(record: Record, state: Any, move: JsonObject) -> Any:
    if move["seat"] not in range(len(record.players)):
        raise Illegal(gettext_noop("There is no such seat."))
    return record.game.apply(state, move["seat"], move["action"])
