"""A state as plain JSON.

Rounds in progress outlive upgrades, so `load` must read for ever whatever `dump` once wrote.
A change of shape takes a new `format`.
"""

from typing import Any

from core.input_errors import Malformed, gettext_noop
from games.chaos.rules.board import SIDES, Side
from games.chaos.rules.state import Cause, Ending, LastMove, Search, Sighting, State
from games.protocols.rules import JsonObject

FORMAT = 1


def dump(state: State) -> JsonObject:
    search = state.search
    return {
        "format": FORMAT,
        "holders": list(state.holders),
        "colours": [
            " ".join(sorted(square for square, colour in state.colours.items() if colour == side))
            for side in range(len(state.holders))
        ],
        "arrived": " ".join(sorted(state.arrived)),
        "side": _dump_side(state.side),
        "search": [search.seat, search.owed, " ".join(search.turned)] if search else None,
        "last_moves": [
            [number, side.value, source, target, is_open, bluff]
            for number, side, source, target, is_open, bluff in state.last_moves
        ],
        "sightings": [_dump_sighting(seen) for seen in state.sightings],
        "actions": state.actions,
        "turns": state.turns,
        "idle_turns": state.idle_turns,
        "ending": None if state.ending is None else state.ending.value,
    }


def load(data: JsonObject) -> State:
    if data.get("format") != FORMAT:
        raise Malformed(gettext_noop("This round was stored by a newer version of Stammtisch."))
    search = data["search"]
    return State(
        holders=tuple(data["holders"]),
        colours={
            square: side
            for side, squares in zip(SIDES, data["colours"], strict=False)
            for square in squares.split()
        },
        arrived=frozenset(data["arrived"].split()),
        side=_load_side(data["side"]),
        search=Search(search[0], search[1], tuple(search[2].split())) if search else None,
        last_moves=tuple(
            LastMove(number, SIDES[side], source, target, is_open, bluff)
            for number, side, source, target, is_open, bluff in data["last_moves"]
        ),
        sightings=tuple(map(_load_sighting, data["sightings"])),
        actions=data["actions"],
        turns=data["turns"],
        idle_turns=data["idle_turns"],
        ending=None if data["ending"] is None else Ending(data["ending"]),
    )


def _dump_sighting(seen: Sighting) -> list[Any]:
    colour, mover = _dump_side(seen.colour), _dump_side(seen.mover)
    number, cause = seen.number, seen.cause.value
    return [number, cause, seen.seat, seen.square, colour, seen.lies_on, mover, seen.put_back]


def _load_sighting(row: list[Any]) -> Sighting:
    number, cause, seat, square, colour, lies_on, mover, put_back = row
    return Sighting(
        number, Cause(cause), seat, square, _load_side(colour), lies_on, _load_side(mover), put_back
    )


def _dump_side(side: Side | None) -> int | None:
    return None if side is None else side.value


def _load_side(number: int | None) -> Side | None:
    return None if number is None else SIDES[number]
