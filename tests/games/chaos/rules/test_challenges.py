import pytest

from games.chaos.rules import game
from games.chaos.rules.board import Side
from games.chaos.rules.state import Search
from tests.games.chaos.rules.positions import opening, play, position, refusal

MIDDLE = position("b2 c2 d2", "b4 c4 d4", "b6 c6 d6", "f4 g4")
#: Seat 1 has challenged an honest move.
SEARCHING = play(MIDDLE, "b2-b3 1?b3")


def test_after_a_wrong_challenge_the_challenger_searches():
    assert (SEARCHING.search, SEARCHING.turn) == (Search(seat=1, owed=1), 1)


def test_after_a_right_challenge_the_mover_searches_and_the_move_stands():
    state = play(MIDDLE, "b4-b5 3?b5")
    assert (state.search, state.colours["b5"]) == (Search(seat=0, owed=1), Side.WEST)


def test_with_two_players_moving_ones_other_colour_is_a_bluff():
    assert play(position("b2", "b4", "d4", players=2), "d4-d5 ?d5").search.seat == 0


def test_a_challenge_uses_up_no_turn():
    state = play(SEARCHING, "!b4")
    assert (state.search, state.side, state.turns, state.idle_turns) == (None, Side.WEST, 1, 0)


def test_a_move_stays_open_through_the_other_sides_turns():
    assert play(MIDDLE, "b2-b3 pass pass pass 2?b3").search.seat == 2


def test_being_skipped_does_not_close_a_move():
    state = play(position("d7", "b4", "b6", "f4"), "d7-d8 pass pass pass pass")
    assert "?d8" in game.legal_actions(state, 1)


@pytest.mark.parametrize(
    "between",
    [
        "pass pass pass pass",
        "pass pass pass c2-c3",
        "b3-c3",
        "1?b3 !b4",
        "d4-e4 3?e4 !b3 concede",
        "d4-e4 0?e4 !b3",
        "d4-e4 0?e4 concede",
    ],
)
def test_what_closes_a_move(between):
    assert "No move is open" in refusal(MIDDLE, f"b2-b3 {between} 2?b3")


def test_nobody_challenges_a_move_of_their_own_seat():
    assert "your own move" in refusal(opening(2), "b1-b2 pass 0?b2")


def test_a_seat_without_pieces_cannot_challenge():
    assert "no piece left" in refusal(position("b2", "", "b6"), "b2-b3 1?b3")


@pytest.mark.parametrize(
    ("others", "square"),
    [("b2", "d7"), ("d6", "d7"), ("b2 d7", "c7"), ("d7 c7", "e7"), ("c7 d7 e7", "d6")],
)
def test_a_piece_caught_on_the_goal_row_goes_to_the_nearest_empty_square(others, square):
    source = "d6" if "c7" in others else "c7"
    state = play(position(others, source), f"{source}-d8 1?d8")
    assert (state.pieces_of(1), state.arrived) == ([square], frozenset())


def test_an_honest_arrival_stays_when_challenged():
    assert play(position("d7", "b4"), "d7-d8 1?d8").arrived == {"d8"}


def test_a_wrong_piece_stays_and_adds_to_the_debt():
    state = play(SEARCHING, "!c2")
    assert (state.search, state.colours) == (Search(1, 2, ("c2",)), SEARCHING.colours)
    assert play(state, "!b4").search.owed == 1
    paid = play(state, "!b4 !c4")
    assert (paid.search, paid.pieces_of(1)) == (None, ["d4"])


def test_no_piece_is_turned_up_twice_but_the_challenge_does_not_count():
    assert "already been turned up" in refusal(SEARCHING, "!b3 !b3")


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("!e5", "no piece on e5"),
        ("b4-b5", "first turn up a piece or concede"),
        ("pass", "first turn up a piece or concede"),
        ("0!b3", "A challenge came first"),
        ("0concede", "A challenge came first"),
        ("2?b3", "A challenge came first"),
    ],
)
def test_a_search_holds_up_everything_else(action, cause):
    assert cause in refusal(SEARCHING, action)


def test_a_search_ends_when_the_seat_has_no_piece_left():
    assert play(MIDDLE, "b2-b3 3?b3 !c2 !d2 !f4 !g4").search is None


def test_a_caught_mover_who_has_nothing_left_does_not_search():
    state = play(position("b2", "b4 c4", "b6"), "b4-b5 c4-d4 0?d4 !b2 2?b5")
    assert (state.search, state.left) == (None, (0, 2, 1, 0))


def test_with_two_players_either_colour_pays():
    assert play(opening(2), "b1-b2 ?b2 !h2").left == (6, 6, 6, 5)


def test_conceding_costs_one_more_and_takes_pieces_at_home_first():
    state = play(position("b2 c2", "b4 c4 d4 h5*"), "b2-b3 1?b3")
    assert play(state, "concede").pieces_of(1) == ["c4", "d4"]
    assert play(state, "!c2 concede").pieces_of(1) == ["d4"]
    assert play(state, "!c2 !b3 concede").pieces_of(1) == []


def test_the_whole_search_runs_on_one_clock():
    scripts = ["", "!c2", "!c2 !b4", "!c2 !b4 !c4", "!c2 concede", "!b4 pass"]
    runs_on = [game.clock_runs_on(play(SEARCHING, script)) for script in scripts]
    assert runs_on == [False, True, True, False, False, False]
