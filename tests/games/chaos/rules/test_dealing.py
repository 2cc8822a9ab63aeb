import pytest

from core.input_errors import Malformed
from games.chaos.rules import game
from tests.games.chaos.rules.positions import opening


def test_each_side_starts_with_six_pieces_on_its_own_row():
    assert game.dump(opening())["colours"] == [
        "b1 c1 d1 e1 f1 g1",
        "a2 a3 a4 a5 a6 a7",
        "b8 c8 d8 e8 f8 g8",
        "h2 h3 h4 h5 h6 h7",
    ]


@pytest.mark.parametrize(
    ("players", "first", "holders"),
    [(2, 0, (0, 1, 0, 1)), (2, 1, (1, 0, 1, 0)), (3, 2, (2, 0, 1)), (4, 3, (3, 0, 1, 2))],
)
def test_the_first_seat_holds_south_and_the_other_sides_follow(players, first, holders):
    state = opening(players, first)
    assert (state.holders, state.turn, state.left) == (holders, first, (6,) * len(holders))


@pytest.mark.parametrize(
    ("players", "first", "cause"),
    [(1, 0, "two to four"), (5, 0, "two to four"), (3, 3, "not at the"), (3, -1, "not at the")],
)
def test_a_table_that_cannot_be_is_refused(players, first, cause):
    with pytest.raises(Malformed, match=cause):
        opening(players, first)


def test_there_is_no_other_equipment():
    with pytest.raises(Malformed, match="standard board"):
        game.read_equipment("a bigger board")
