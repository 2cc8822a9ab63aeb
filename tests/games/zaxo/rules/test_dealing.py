from random import Random

import pytest

from core.input_errors import Malformed
from games.zaxo.rules import game
from games.zaxo.rules.tiles import NAMES, STANDARD_SET
from tests.games.zaxo.rules.positions import new_round

IN_ORDER = list(STANDARD_SET)


def start(players=2, first=0, tiles=IN_ORDER):
    return game.start(players=players, first=first, equipment={}, deal={"deal": tiles})


def test_the_standard_set_is_58_different_tiles_by_name():
    assert len(set(STANDARD_SET)) == len(STANDARD_SET) == 58
    assert all(NAMES[tile] == tile for tile in STANDARD_SET)


@pytest.mark.parametrize(
    ("players", "each", "on_the_table", "stock"),
    [(2, 29, 0, 0), (3, 19, 1, 0), (4, 14, 2, 0), (5, 11, 0, 3), (6, 9, 0, 4)],
)
def test_each_seat_gets_the_next_block(players, each, on_the_table, stock):
    state = start(players, first=1)
    assert state.hands == tuple(STANDARD_SET[n * each : (n + 1) * each] for n in range(players))
    assert len(state.layout) == on_the_table
    assert state.stock == STANDARD_SET[58 - stock :]
    assert game.turn(state) == 1


def test_the_start_tile_of_three_players_shows_its_name():
    assert start(3).layout == {(0, 0): "GYGYRR"}


def test_the_start_tiles_of_four_players_meet_in_their_first_shared_colour():
    assert IN_ORDER[56:] == ["GRYRGY", "GYGYRR"]
    assert start(4).layout == {(0, 0): "GRYRGY", (1, 0): "RGYGYR"}


def test_any_two_tiles_can_start_a_layout():
    tiles = sorted(set(NAMES.values()))
    assert all(set(west) & set(east) for west in tiles for east in tiles)


def test_the_deal_depends_on_the_random_source_alone():
    assert game.deal({}, Random(1)) == game.deal({}, Random(1)) != game.deal({}, Random(2))


def test_another_set_is_dealt_and_left_as_it_was():
    equipment = {"tiles": ["BBGGRR", "BGRBGR"] * 29}
    state = new_round(2, equipment=equipment)
    assert game.view(state, None).tile_set == ("BBGGRR",) * 29 + ("BGRBGR",) * 29
    assert equipment == {"tiles": ["BBGGRR", "BGRBGR"] * 29}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": 1}, "two to six"),
        ({"players": 7}, "two to six"),
        ({"first": 2}, "not at the table"),
        ({"first": -1}, "not at the table"),
        ({"tiles": None}, "list of tile names"),
        ({"tiles": [*IN_ORDER[1:], 7]}, "list of tile names"),
        ({"tiles": IN_ORDER[1:]}, "exactly once"),
        ({"tiles": [*IN_ORDER[1:], IN_ORDER[1]]}, "exactly once"),
    ],
)
def test_a_round_that_cannot_be_set_up_is_malformed(changes, cause):
    with pytest.raises(Malformed, match=cause):
        start(**changes)
