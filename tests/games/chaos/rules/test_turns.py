from random import Random

from games.chaos.rules import game
from games.chaos.rules.board import Side
from games.chaos.rules.state import Ending
from tests.games.chaos.rules.positions import opening, play, position, refusal


def test_with_three_players_south_follows_north():
    assert play(opening(3), "pass pass pass").side is Side.SOUTH


def test_a_side_is_skipped_once_as_many_have_arrived_as_it_has_left():
    state = play(position("b2", "c3", "h4*", "f4"), "pass")
    assert (state.side, state.skipped) == (Side.NORTH, (Side.WEST,))


def test_a_side_plays_again_once_its_wrong_arrival_is_caught():
    arrived = play(position("b2 c2 d8*", "d7", "b6", "f4 c8*"), "d7-e8")
    assert Side.SOUTH in arrived.skipped
    assert Side.SOUTH not in play(arrived, "?e8").skipped


def test_the_turn_passes_on_if_a_search_leaves_the_side_nothing_to_do():
    assert play(position("b2", "b4 h5*", "b6"), "b2-b3 ?b3 !b4").side is Side.NORTH


def test_seats_that_may_challenge_come_before_the_seat_to_move():
    assert game.actors(opening()) == (0,)
    assert game.actors(play(opening(), "b1-b2")) == (2, 3, 1)
    assert game.actors(play(opening(), "b1-b2 3?b2")) == (3,)


def test_the_last_arrival_ends_the_round_and_cannot_be_challenged():
    state = play(position("d7 c8*", "h4*"), "d7-d8")
    assert (state.ending, state.turn, game.actors(state)) == (Ending.ALL_ARRIVED, None, ())
    assert not state.last_moves[0].open
    assert refusal(state, "1?d8") == "The round is over."


def test_the_end_waits_for_a_search():
    state = play(position("d7", "b4 h4* h5*"), "d7-d8 ?d8 !d8 !b4")
    assert state.ending is None
    assert play(state, "!h4").ending is Ending.ALL_ARRIVED


def test_twelve_turns_without_a_step_forward_end_the_round():
    state = play(position("c3", "e5"), "c3-d3 e5-e6 d3-c3 e6-e5 " + "pass " * 7)
    assert state.ending is None
    assert play(state, "pass").ending is Ending.STANDSTILL
    assert play(state, "e5-f5").idle_turns == 0


def test_the_400th_turn_ends_the_round():
    state = play(position("c3", "e5", turns=398), "c3-c4")
    assert state.ending is None
    assert play(state, "e5-f5").ending is Ending.TURN_LIMIT


def test_a_seat_scores_its_pieces_in_the_goal_row_of_their_own_colour():
    pieces = ("b8* c8* h2* d4", "h3* d8*", "b1*", "e5")
    assert game.scores(position(*pieces)) == (2, 1, 1, 0)
    assert game.scores(position(*pieces, players=2)) == (3, 1)


def test_a_time_out_moves_a_piece_forward_off_the_start_row():
    state = position("b1 d4", "b2", "c1*")
    assert {game.timeout_action(state, Random(seed)) for seed in range(20)} == {"b1-b3", "b1-c2"}


def test_a_time_out_passes_otherwise_and_concedes_a_search():
    assert game.timeout_action(position("d4", "b2", "c1*"), Random(0)) == "pass"
    assert game.timeout_action(play(opening(), "b1-b2 3?b2"), Random(0)) == "concede"
