import pytest

from core.input_errors import Malformed
from games.chaos.rules import game
from games.chaos.rules.state import Cause, Ending
from tests.games.chaos.rules.positions import play, position

# What databases hold. A new format adds a case here and changes none.
FORMAT_1 = {
    "format": 1,
    "holders": [0, 1, 2],
    "colours": ["c2", "d7 e4", "b1 b6"],
    "arrived": "b1",
    "side": 0,
    "search": [0, 1, "b6"],
    "last_moves": [
        [1, 0, "d7", "d8", False, True],
        [2, 1, "d4", "e4", True, False],
        [3, 2, None, None, False, False],
    ],
    "sightings": [
        [4, "challenged", 2, "d8", 1, "d7", 0, "d7"],
        [5, "turned-back", 0, "b6", 2, "b6", None, None],
        [6, "removed", 0, "b2", 0, None, None, None],
    ],
    "actions": 6,
    "turns": 3,
    "idle_turns": 1,
    "ending": None,
}
STATE = play(position("b2 c2", "d7 d4", "b6 b1*", players=3), "d7-d8 d4-e4 pass 2?d8 !b6 !b2")


def test_the_stored_format_does_not_change():
    assert game.load(FORMAT_1) == STATE
    assert game.dump(STATE) == FORMAT_1
    assert set(Cause) >= {"challenged", "turned-back", "removed", "conceded"}
    assert set(Ending) >= {"all-arrived", "standstill", "turn-limit"}


def test_a_later_format_is_refused_and_not_misread():
    with pytest.raises(Malformed, match="newer version"):
        game.load(FORMAT_1 | {"format": 2})
