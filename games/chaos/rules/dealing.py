"""From the box to the first turn. Chance has no part in it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from core.input_errors import Malformed, gettext_noop
from games.chaos.rules.board import SIDES, START_ROWS
from games.chaos.rules.state import PLAYERS, State
from games.protocols.rules import JsonObject


def read_equipment(text: str) -> JsonObject:
    raise Malformed(gettext_noop("Chaos is always played with the standard board and pieces."))


def deal(equipment: Mapping[str, Any], rng: Random) -> JsonObject:
    return {}


def start(
    *, players: int, first: int, equipment: Mapping[str, Any], deal: Mapping[str, Any]
) -> State:
    if players not in PLAYERS:
        raise Malformed(gettext_noop("Chaos is for two to four players."))
    if first not in range(players):
        raise Malformed(gettext_noop("The seat that opens the round is not at the table."))
    sides = SIDES[:3] if players == 3 else SIDES
    return State(
        holders=tuple((first + side) % players for side in sides),
        colours={square: side for side in sides for square in sorted(START_ROWS[side])},
    )
