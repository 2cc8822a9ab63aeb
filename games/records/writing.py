"""The shape of a record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.protocols.rules import JsonObject

FORMAT = 1


@dataclass(frozen=True, slots=True)
class RoundRecord:
    first: int
    #: The keys that `Game.deal` gave.
    deal: JsonObject
    #: Each has `seat` and `action`. Further keys are kept, and mean nothing to the referee.
    actions: Sequence[JsonObject]


def write_record(
    *,
    game: str,
    players: Sequence[str],
    equipment: Mapping[str, Any],
    rounds: Sequence[RoundRecord],
) -> JsonObject:
    """A record, ready for `json.dumps`.

    >>> write_record(game="zaxo", players=["North", "South"], equipment={}, rounds=[])
    {'format': 1, 'game': 'zaxo', 'players': ['North', 'South'], 'rounds': []}
    """
    return {
        "format": FORMAT,
        "game": game,
        "players": list(players),
        **equipment,
        "rounds": [
            {"first": each.first, **each.deal, "actions": [dict(move) for move in each.actions]}
            for each in rounds
        ],
    }
