from dataclasses import replace
from random import Random

from games.zaxo.rules import game
from games.zaxo.rules.state import Ending, LastMove, Phase
from tests.games.zaxo.rules.positions import (
    FIVE,
    ONLY_A_WIN,
    A,
    B,
    C,
    laying,
    less,
    play,
    put,
    red_loop,
)

# After `LAY_SECOND` both open cells ask for red on two sides.
START, SECOND = {A: "BRBGGR"}, "BYRBRY"
LAY_SECOND = put(SECOND, B)
FITS, STUCK = "BBRRYY", "BBGGYY"


def test_the_turn_goes_to_the_next_seat_and_wraps_round():
    state = laying(START, [FITS], [SECOND, FITS], [SECOND, FITS])
    assert play(replace(state, turn=1), LAY_SECOND).turn == 2
    assert play(replace(state, turn=2), LAY_SECOND).turn == 0


def test_a_seat_that_cannot_lay_or_has_no_tiles_is_skipped():
    state = play(laying(START, [SECOND], [STUCK], [], [FITS], stock=[FITS]), LAY_SECOND)
    assert (state.turn, state.stock) == (3, (FITS,))


def test_a_seat_lays_again_if_nobody_else_can():
    assert play(laying(START, [SECOND, FITS], [STUCK]), LAY_SECOND).turn == 0


def test_the_stock_is_dealt_from_the_next_seat_on_when_nobody_can_lay():
    state = laying(START, [], [], [], [SECOND], [STUCK], stock=["BBYYGG", FITS, "GGRRYY"])
    state = play(replace(state, turn=3), LAY_SECOND)
    assert state.hands == ((FITS,), ("GGRRYY",), (), (), (STUCK, "BBYYGG"))
    assert (state.turn, state.phase, state.stock) == (0, Phase.LAYING, ())
    assert state.stock_just_dealt
    assert not play(state, game.legal_actions(state, 0)[0]).stock_just_dealt


def test_rebuilding_starts_with_the_next_seat_when_nobody_can_lay_and_the_stock_is_gone():
    state = play(laying(START, [SECOND], [], [STUCK], stock=[STUCK]), LAY_SECOND)
    assert (state.turn, state.phase, state.locked) == (1, Phase.REBUILDING, None)
    assert state.hands == ((), (STUCK,), (STUCK,))


def test_the_round_is_drawn_when_no_tile_can_be_moved():
    state = play(laying({A: "RBBRYY", B: "RYYRGG"}, ["BRRYBY"], []), "BRRYBY@0,1")
    assert (state.turn, state.ending, game.scores(state)) == (None, Ending.NO_ACTION, (0, 0))


def test_each_seats_last_move_is_kept_oldest_first():
    state = play(laying(START, [SECOND, FITS], [FITS]), LAY_SECOND)
    state = play(state, "YYBBRR@0,1")
    assert state.last_moves == (LastMove(0, (B,), ()), LastMove(1, ((0, 1),), ()))
    state = play(state, "BRRYYB@1,-1")
    assert state.last_moves == (LastMove(1, ((0, 1),), ()), LastMove(0, ((1, -1),), ()))


def test_a_time_out_makes_any_move_but_a_winning_one():
    loop = red_loop(FIVE)
    state = laying(less(loop, C), [loop[C], FITS], [STUCK])
    quiet = {a for a in game.legal_actions(state, 0) if game.apply(state, 0, a).winner is None}
    assert put(loop[C], C) not in quiet
    assert {game.timeout_action(state, Random(seed)) for seed in range(200)} == quiet


def test_a_time_out_wins_if_nothing_else_is_legal():
    state = ONLY_A_WIN
    assert game.apply(state, 0, game.timeout_action(state, Random(0))).winner == 0
