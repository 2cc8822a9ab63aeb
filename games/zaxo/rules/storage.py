"""A state as plain JSON.

Rounds in progress outlive upgrades, so `load` must read for ever whatever `dump` once wrote.
A change of shape takes a new `format`. Nothing depends on the order of keys, which PostgreSQL
does not keep.
"""

from collections.abc import Iterable

from core.input_errors import Malformed, gettext_noop
from games.protocols.rules import JsonObject
from games.zaxo.rules.grid import Cell
from games.zaxo.rules.notation import format_cell
from games.zaxo.rules.state import Ending, LastMove, Phase, State

FORMAT = 1


def dump(state: State) -> JsonObject:
    return {
        "format": FORMAT,
        "cells": _dump_cells(state.layout),
        "faces": " ".join(state.layout.values()),
        "hands": [" ".join(hand) for hand in state.hands],
        "stock": " ".join(state.stock),
        "turn": state.turn,
        "phase": state.phase.value,
        "jokers": _dump_cells(state.jokers),
        "last_moves": [
            [seat, _dump_cells(laid), _dump_cells(lifted)]
            for seat, laid, lifted in state.last_moves
        ],
        "rebuilding_turns": state.rebuilding_turns,
        "stock_just_dealt": state.stock_just_dealt,
        "ending": None if state.ending is None else state.ending.value,
    }


def load(data: JsonObject) -> State:
    if data.get("format") != FORMAT:
        raise Malformed(gettext_noop("This round was stored by a newer version of Stammtisch."))
    return State(
        layout=dict(zip(_load_cells(data["cells"]), data["faces"].split(), strict=True)),
        hands=tuple(tuple(hand.split()) for hand in data["hands"]),
        stock=tuple(data["stock"].split()),
        turn=data["turn"],
        phase=Phase(data["phase"]),
        jokers=_load_cells(data["jokers"]),
        last_moves=tuple(
            LastMove(seat, _load_cells(laid), _load_cells(lifted))
            for seat, laid, lifted in data["last_moves"]
        ),
        rebuilding_turns=data["rebuilding_turns"],
        stock_just_dealt=data["stock_just_dealt"],
        ending=None if data["ending"] is None else Ending(data["ending"]),
    )


def _dump_cells(cells: Iterable[Cell]) -> str:
    return " ".join(map(format_cell, cells))


def _load_cells(text: str) -> tuple[Cell, ...]:
    numbers = [int(number) for number in text.replace(",", " ").split()]
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))
