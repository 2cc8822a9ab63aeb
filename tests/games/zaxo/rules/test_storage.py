import pytest

from core.input_errors import Malformed
from games.zaxo.rules import game
from games.zaxo.rules.state import Ending, LastMove, Phase, State

# What databases hold. A new format adds a case here and changes none.
FORMAT_1 = {
    "format": 1,
    "cells": "0,0 -1,12",
    "faces": "GGRRBB BGRBGR",
    "hands": ["BBGGYY BBRRYY", ""],
    "stock": "GYGYRR BBYYRR",
    "turn": None,
    "phase": "rebuilding",
    "jokers": "0,0",
    "last_moves": [[1, "0,0", ""], [0, "-1,12 3,4", "0,0 5,-6"]],
    "rebuilding_turns": 7,
    "stock_just_dealt": False,
    "ending": "closed-line",
}
STATE = State(
    layout={(0, 0): "GGRRBB", (-1, 12): "BGRBGR"},
    hands=(("BBGGYY", "BBRRYY"), ()),
    stock=("GYGYRR", "BBYYRR"),
    turn=None,
    phase=Phase.REBUILDING,
    jokers=((0, 0),),
    last_moves=(LastMove(1, ((0, 0),), ()), LastMove(0, ((-1, 12), (3, 4)), ((0, 0), (5, -6)))),
    rebuilding_turns=7,
    ending=Ending.CLOSED_LINE,
)


def test_the_stored_format_does_not_change():
    assert game.load(FORMAT_1) == STATE
    assert game.dump(STATE) == FORMAT_1
    assert set(Phase) >= {"laying", "rebuilding"}
    assert set(Ending) >= {"closed-line", "turn-limit", "no-action"}


def test_a_later_format_is_refused_and_not_misread():
    with pytest.raises(Malformed, match="newer version"):
        game.load(FORMAT_1 | {"format": 2})
