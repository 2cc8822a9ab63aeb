import pytest

from games.chaos.rules.board import Side
from tests.games.chaos.rules.positions import opening, play, position, refusal, targets


@pytest.mark.parametrize(
    ("side", "expected"),
    [
        (Side.SOUTH, "c4 c5 d5 e4 e5"),
        (Side.WEST, "d3 d5 e3 e4 e5"),
        (Side.NORTH, "c3 c4 d3 e3 e4"),
        (Side.EAST, "c3 c4 c5 d3 d5"),
    ],
)
def test_any_piece_moves_in_the_five_directions_of_the_side_to_move(side, expected):
    assert targets(position("d4", side=side), "d4") == expected


def test_a_piece_jumps_any_colour_in_the_same_five_directions():
    assert targets(position("d4 d5 c4", "e5 d3", "c5 e4"), "d4") == "b4 b6 d6 f4 f6"


def test_the_jumped_piece_stays():
    assert play(position("d4", "d5"), "d4-d6").colours == {"d5": Side.WEST, "d6": Side.SOUTH}


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("c3-c4", "no piece on c3"),
        ("d4-d3", "one square forward"),
        ("d4-d4", "one square forward"),
        ("d4-d8", "one square forward"),
        ("d4-d5", "already a piece on d5"),
        ("d4-f4", "no piece on e4 to jump"),
        ("b4-a4", "must end in the field"),
        ("a5-b5", "in the field or on your start row"),
        ("c8-d8", "in the field or on your start row"),
        ("e1-e2", "has arrived"),
        ("1d4-e4", "not your turn"),
        ("1pass", "not your turn"),
        ("!d4", "No search"),
        ("concede", "No search"),
    ],
)
def test_a_refusal_names_the_rule(action, cause):
    assert cause in refusal(position("d4 b4", "a5 d5 d7", "c8 e1*"), action)


def test_a_piece_may_move_along_the_start_row():
    assert targets(position("b1", "c1"), "b1") == "b2 c2 d1"


def test_a_piece_of_any_colour_arrives_on_the_movers_goal_row():
    assert play(position("c3", "d7"), "d7-d8").arrived == {"d8"}


def test_a_piece_that_stays_on_a_start_row_has_not_arrived():
    assert not play(position("c3", "c4", "d8", side=Side.NORTH), "d8-e8").arrived


def test_with_three_players_the_start_row_is_cleared_before_the_goal_is_entered():
    state = position("b1 d7", "a2", "c8", players=3)
    assert targets(state, "d7") == "c7 e7"
    assert "clear your start row" in refusal(state, "d7-d8")
    assert play(state, "b1-b2 pass pass d7-d8").arrived == {"d8"}


def test_a_piece_that_arrived_on_the_start_row_does_not_bar_the_goal():
    assert "d8" in targets(position("d7", "a2", "b1*", players=3), "d7")


@pytest.mark.parametrize("players", [2, 4])
def test_other_tables_need_not_clear_the_start_row(players):
    assert "d8" in targets(position("b1 d7", players=players), "d7")


def test_a_pass_only_hands_the_turn_on():
    state = play(opening(), "pass")
    assert (state.side, state.colours) == (Side.WEST, opening().colours)
