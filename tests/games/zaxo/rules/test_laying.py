from operator import eq

import pytest

from games.zaxo.rules import game
from games.zaxo.rules.layout import pattern_at
from games.zaxo.rules.state import Ending
from games.zaxo.rules.tiles import ANY, NAMES
from tests.games.zaxo.rules.positions import (
    FIVE,
    FOUR,
    THREE,
    A,
    B,
    C,
    D,
    E,
    extend,
    laying,
    less,
    play,
    put,
    red_loop,
    refusal,
)

LOOP = red_loop(FIVE)
SPARE = ["BBGGYY", "BBRRYY", "GGRRYY"]


def test_the_opening_tile_goes_in_the_middle_in_any_rotation():
    state = laying({}, ["BGRBGR"], SPARE)
    assert game.legal_actions(state, 0) == ["BGRBGR@0,0", "GRBGRB@0,0", "RBGRBG@0,0"]
    assert "middle" in refusal(state, "BGRBGR@1,0")


def test_the_second_tile_must_touch_the_first():
    state = laying({A: "BBGGRR"}, ["BBGGYY"], SPARE)
    assert "must touch the first" in refusal(state, "GYYBBG@2,0")
    assert play(state, "GYYBBG@1,0").layout == {A: "BBGGRR", B: "GYYBBG"}


def test_later_tiles_must_touch_two_others():
    state = laying({A: "BBGGRR", B: "GYYBBG"}, ["GGRRYY"], SPARE)
    assert "at least two" in refusal(state, "RYYGGR@2,0")


def test_colours_must_match_on_every_side_and_not_only_on_two():
    layout = less(LOOP, B)
    wanted = pattern_at(layout, B)
    assert wanted.count(ANY) == 2
    for face in NAMES:
        if sum(map(eq, wanted, face)) == 3:
            assert "colours must match" in refusal(laying(layout, [face], SPARE), put(face, B))


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        (put(LOOP[C], A), "empty cell"),
        (put("BGYBGY", C), "not in your hand"),
        (put(LOOP[A], C, source=A), "until rebuilding"),
    ],
)
def test_a_tile_goes_from_the_hand_to_an_empty_cell(action, rule):
    assert rule in refusal(laying(less(LOOP, C), [LOOP[C]], SPARE), action)


def test_only_the_seat_to_move_may_act():
    state = laying(less(LOOP, C), [LOOP[C]], [LOOP[C]])
    assert refusal(state, put(LOOP[C], C), seat=1) == "It is not your turn."
    assert refusal(play(state, put(LOOP[C], C)), put(LOOP[C], C), seat=1) == "The round is over."


def test_a_loop_of_five_wins_30_and_costs_the_others_2_a_tile():
    state = laying(less(LOOP, C), [LOOP[C], *SPARE], SPARE, [], stock=SPARE)
    state = play(state, put(LOOP[C], C))
    assert (state.turn, state.ending, state.winner) == (None, Ending.CLOSED_LINE, 0)
    assert game.scores(state) == (30, -6, 0)


@pytest.mark.parametrize("cells", [THREE, FOUR])
def test_a_loop_of_three_or_four_tiles_wins_nothing(cells):
    loop = red_loop(cells)
    state = play(laying(less(loop, E), [loop[E]], SPARE), put(loop[E], E))
    assert state.ending is None


def test_closing_two_lines_at_once_is_one_win():
    red, blue = FIVE, (C, (3, 0), (4, -1), (3, -1), (2, -1))
    layout = extend({}, *red, *blue[1:], loops={"R": red, "B": blue})
    state = play(laying(less(layout, C), [layout[C]], SPARE), put(layout[C], C))
    assert [line.colour for line in game.view(state, None).outcome.lines] == ["B", "R"]
    assert game.scores(state) == (30, -6)


def test_two_tiles_may_be_laid_to_close_a_line():
    state = laying(less(LOOP, C, D), [LOOP[C], LOOP[D]], SPARE)
    assert game.scores(play(state, f"{put(LOOP[D], D)} {put(LOOP[C], C)}")) == (30, -6)


def test_each_of_two_tiles_must_be_legal_when_it_is_laid():
    state = laying(less(LOOP, C, D), [LOOP[C], LOOP[D]], SPARE)
    assert "at least two" in refusal(state, f"{put(LOOP[C], C)} {put(LOOP[D], D)}")


def test_both_orders_of_a_finish_are_two_actions():
    state = laying(less(LOOP, A, C), [LOOP[A], LOOP[C]], SPARE)
    west, east = put(LOOP[A], A), put(LOOP[C], C)
    assert play(state, f"{west} {east}").winner == play(state, f"{east} {west}").winner == 0


def test_two_tiles_that_close_only_a_short_line_are_refused():
    loop = red_loop(FOUR)
    state = laying(less(loop, D, E), [loop[D], loop[E]], SPARE)
    assert "close no line" in refusal(state, f"{put(loop[E], E)} {put(loop[D], D)}")


def test_a_winning_tile_takes_no_second_tile_along():
    layout = extend(LOOP, (1, -1))
    state = laying(less(layout, C, (1, -1)), [layout[C], layout[1, -1]], SPARE)
    winning, other = put(layout[C], C), put(layout[1, -1], (1, -1))
    assert "wins by itself" in refusal(state, f"{winning} {other}")
    assert "Both tiles must lie on the line" in refusal(state, f"{other} {winning}")


def test_one_tile_cannot_be_laid_twice_but_two_of_a_kind_can():
    west, east = "RRBBGG", "GGRRBB"
    layout = extend({A: west, C: east}, B, D, E, loops={"R": FIVE})
    action = f"{put(west, A)} {put(east, C)}"
    assert play(laying(less(layout, A, C), [west, east], SPARE), action).winner == 0
    assert "not in your hand" in refusal(laying(less(layout, A, C), [west], SPARE), action)
