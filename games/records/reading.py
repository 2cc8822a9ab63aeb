"""From an untrusted file to a record of the right shape. No rule of a game is checked here."""

import json
from dataclasses import dataclass
from typing import Any, TypeGuard

from core.input_errors import Malformed, gettext_noop
from core.text import decode
from games.protocols.rules import AnyGame, JsonObject
from games.records.writing import FORMAT, RoundRecord
from games.registry import GAMES

MAX_BYTES = 5_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    game: AnyGame
    players: tuple[str, ...]
    #: All further keys. The game picks out its own.
    equipment: JsonObject
    rounds: tuple[RoundRecord, ...]


def decode_record(content: bytes) -> object:
    """The JSON in a file, however a text editor has saved it. Raises `Malformed`."""
    if len(content) > MAX_BYTES:
        raise Malformed(
            gettext_noop("A record may be at most %(limit)s MB."), limit=MAX_BYTES // 1_000_000
        )
    try:
        return json.loads(decode(content))
    except UnicodeError as error:
        raise Malformed(gettext_noop("The file is not JSON, nor any other text.")) from error
    except json.JSONDecodeError as error:
        raise Malformed(
            gettext_noop("The file is not JSON: see line %(line)s, column %(column)s."),
            line=error.lineno,
            column=error.colno,
        ) from error
    except (RecursionError, ValueError) as error:
        raise Malformed(
            gettext_noop("The file nests too deeply, or has a number that is too long.")
        ) from error


def read_record(data: object) -> Record:
    """The inverse of `write_record`. Raises `Malformed`."""
    if not isinstance(data, dict):
        raise Malformed(gettext_noop("A record must be a JSON object."))
    if not _is_whole_number(data.get("format")) or data["format"] != FORMAT:
        raise Malformed(
            gettext_noop('"format" must be the whole number %(format)s.'), format=FORMAT
        )
    key = data.get("game")
    if not isinstance(key, str) or key not in GAMES:
        raise Malformed(gettext_noop('"game" must be one of: %(games)s.'), games=", ".join(GAMES))
    game = GAMES[key]
    players = data.get("players")
    if not _is_list_of(players, str) or len(players) not in game.PLAYERS:
        raise Malformed(
            gettext_noop('"players" must be a list of %(fewest)s to %(most)s names.'),
            fewest=min(game.PLAYERS),
            most=max(game.PLAYERS),
        )
    rounds = data.get("rounds")
    if not _is_list_of(rounds, dict):
        raise Malformed(gettext_noop('"rounds" must be a list of objects.'))
    return Record(
        game=game,
        players=tuple(players),
        equipment=_other_keys(data, "format", "game", "players", "rounds"),
        rounds=tuple(_read_round(each, number) for number, each in enumerate(rounds)),
    )


def _read_round(data: JsonObject, number: int) -> RoundRecord:
    first = data.get("first")
    actions = data.get("actions")
    if not _is_whole_number(first):
        raise Malformed(gettext_noop('Round %(round)s: "first" must be a seat.'), round=number)
    if not _is_list_of(actions, dict):
        raise Malformed(
            gettext_noop('Round %(round)s: "actions" must be a list of objects.'), round=number
        )
    for index, move in enumerate(actions):
        if not _is_whole_number(move.get("seat")) or not isinstance(move.get("action"), str):
            raise Malformed(
                gettext_noop(
                    'Round %(round)s, action %(action)s: "seat" must be a whole number'
                    ' and "action" must be text.'
                ),
                round=number,
                action=index,
            )
    return RoundRecord(first, _other_keys(data, "first", "actions"), actions)


def _is_whole_number(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def _is_list_of(value: object, kind: type) -> TypeGuard[list[Any]]:
    return isinstance(value, list) and all(isinstance(item, kind) for item in value)


def _other_keys(data: JsonObject, *known: str) -> JsonObject:
    return {key: value for key, value in data.items() if key not in known}
