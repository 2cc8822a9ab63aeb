"""From the box to the first turn."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from core.input_errors import Malformed, gettext_noop
from games.protocols.rules import JsonObject
from games.zaxo.rules.equipment import tile_set
from games.zaxo.rules.grid import ORIGIN
from games.zaxo.rules.layout import Layout
from games.zaxo.rules.state import PLAYERS, State
from games.zaxo.rules.tiles import Tile, faces
from games.zaxo.rules.turns import offer_turn

#: From this many players on, the tiles left over are a stock and not the start of the layout.
PLAYERS_WITH_A_STOCK = 5


def deal(equipment: Mapping[str, Any], rng: Random) -> JsonObject:
    tiles = tile_set(equipment)
    rng.shuffle(tiles)
    return {"deal": tiles}


def start(
    *, players: int, first: int, equipment: Mapping[str, Any], deal: Mapping[str, Any]
) -> State:
    if players not in PLAYERS:
        raise Malformed(gettext_noop("Zaxo is for two to six players."))
    if first not in range(players):
        raise Malformed(gettext_noop("The seat that opens the round is not at the table."))
    tiles = _shuffled_tiles(equipment, deal)
    size = len(tiles) // players
    hands = tuple(tuple(sorted(tiles[seat * size :][:size])) for seat in range(players))
    rest = tuple(tiles[players * size :])
    if players >= PLAYERS_WITH_A_STOCK:
        state = State(layout={}, hands=hands, stock=rest, turn=first)
    else:
        state = State(layout=_start_layout(rest), hands=hands, stock=(), turn=first)
    return offer_turn(state, first)


def _shuffled_tiles(equipment: Mapping[str, Any], deal: Mapping[str, Any]) -> list[Tile]:
    expected = tile_set(equipment)
    tiles = deal.get("deal")
    if not isinstance(tiles, list) or not all(isinstance(tile, str) for tile in tiles):
        raise Malformed(gettext_noop('"deal" must be a list of tile names.'))
    if sorted(tiles) != expected:
        raise Malformed(gettext_noop('"deal" must name each tile of the set exactly once.'))
    return tiles


def _start_layout(tiles: Sequence[Tile]) -> Layout:
    if len(tiles) < 2:
        return {ORIGIN: tiles[0]} if tiles else {}
    west, east = tiles
    # Each has three of the four colours, so they share two at least, whatever the set.
    colour = min(set(west) & set(east))
    return {
        ORIGIN: min(face for face in faces(west) if face[0] == colour),
        (1, 0): min(face for face in faces(east) if face[3] == colour),
    }
