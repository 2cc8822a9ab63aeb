from dataclasses import replace
from itertools import pairwise

import pytest

from games.zaxo.rules import game
from games.zaxo.rules.layout import is_outer
from games.zaxo.rules.state import Ending, LastMove, Phase, State
from games.zaxo.rules.tiles import faces
from tests.games.zaxo.rules.positions import (
    FIVE,
    B,
    C,
    D,
    extend,
    less,
    play,
    put,
    quiet_round,
    red_loop,
    refusal,
    running,
)

LOOP = red_loop(FIVE)

# Two tails leave the loop, one to the west and one to the north. The tip of each is an outer
# tile. The others hold the tips on, and so are inner.
WEST, WEST_TIP, NORTH, NORTH_TIP = (-2, 0), (-3, 0), (0, -2), (0, -3)
TAILS = [(-1, 0), WEST, WEST_TIP, (0, -1), NORTH, NORTH_TIP]


def rebuilding(sources, *, turns=2, locked=B):
    """The loop with some of its tiles taken out to the tails. `sources` says where each lies."""
    layout = LOOP | {source: LOOP[cell] for cell, source in sources.items()}
    layout = extend(layout, *(cell for cell in TAILS if cell not in layout))
    return State(
        layout=less(layout, *sources),
        hands=((), ("BBGGYY",)),
        stock=(),
        turn=0,
        phase=Phase.REBUILDING,
        last_moves=(LastMove(1, (locked,), ((9, 9),)),),
        rebuilding_turns=turns,
    )


def closing(sources):
    return " ".join(put(LOOP[cell], cell, source) for cell, source in sources.items())


@pytest.mark.parametrize(
    ("sources", "points", "jokers"),
    [
        ({C: WEST_TIP}, 20, ()),
        ({C: WEST}, 15, (WEST,)),
        ({D: WEST_TIP, C: NORTH_TIP}, 20, ()),
        ({D: WEST, C: NORTH_TIP}, 15, (WEST,)),
        ({D: WEST_TIP, C: NORTH}, 15, (NORTH,)),
        ({D: WEST, C: NORTH}, 10, (WEST, NORTH)),
    ],
)
def test_a_win_is_worth_20_less_5_a_joker_and_tiles_set_aside_cost_nothing(sources, points, jokers):
    before = rebuilding(sources)
    state = play(before, closing(sources))
    assert (game.scores(state), state.jokers) == ((points, 0), jokers)
    for source in sources.values():
        assert state.layout.get(source) == (before.layout[source] if source in jokers else None)


def test_an_inner_tile_moves_only_to_win():
    assert "inner tile" in refusal(rebuilding({D: WEST, C: NORTH}), closing({D: WEST}))
    assert play(rebuilding({D: WEST_TIP, C: NORTH}), closing({D: WEST_TIP})).turn == 1


def test_each_tile_is_judged_outer_or_inner_when_it_is_lifted():
    state = rebuilding({D: WEST_TIP, C: NORTH})
    # The tile for C is turned so that it can lie between the western tip and the loop.
    tail = next(
        layout
        for face in faces(LOOP[C])
        if face[3] == LOOP[D][0]
        and (layout := extend(less(state.layout, (-1, 0)) | {WEST: face}, (-1, 0)))
    )
    state = replace(state, layout=tail)
    assert not is_outer(tail, WEST)
    assert play(state, closing({D: WEST_TIP, C: WEST})).jokers == ()


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        (put(LOOP[D], D), "on the table"),
        (put(LOOP[D], D, (7, 7)), "no tile to lift"),
        (put(LOOP[D], D, NORTH_TIP), "same tile"),
        (put(LOOP[D], WEST_TIP, WEST_TIP), "different cell"),
        (put(LOOP[D], (-3, 1), WEST_TIP), "at least two"),
        (f"{put(LOOP[D], D, WEST_TIP)} {put(LOOP[D], C, D)}", "two different tiles"),
    ],
)
def test_a_tile_is_lifted_and_laid_elsewhere_under_the_laying_rule(action, rule):
    assert rule in refusal(rebuilding({D: WEST_TIP, C: NORTH_TIP}), action)


def test_a_joker_may_not_be_lifted():
    state = rebuilding({D: WEST, C: NORTH})
    assert "joker" in refusal(state, f"{put(LOOP[D], D, WEST)} {put(LOOP[D], C, WEST)}")


@pytest.mark.parametrize("locked", [WEST_TIP, NORTH_TIP])
def test_the_tile_moved_in_the_previous_turn_may_not_be_lifted(locked):
    sources = {D: WEST_TIP, C: NORTH_TIP}
    assert "last turn" in refusal(rebuilding(sources, locked=locked), closing(sources))


def test_the_tile_laid_last_may_be_lifted_in_the_first_rebuilding_turn():
    state = rebuilding({C: WEST_TIP}, turns=0, locked=WEST_TIP)
    assert play(state, closing({C: WEST_TIP})).winner == 0


def test_two_tiles_wait_until_every_seat_has_had_a_rebuilding_turn():
    sources = {D: WEST_TIP, C: NORTH_TIP}
    assert "everyone has had" in refusal(rebuilding(sources, turns=1), closing(sources))


def test_no_seat_is_skipped_and_each_move_locks_its_tile():
    states = running(3, Phase.REBUILDING)
    for before, after in pairwise(states):
        assert after.turn == (before.turn + 1) % 3
        assert {after.locked} == after.layout.keys() - before.layout.keys()


def test_the_round_is_drawn_after_30_turns_but_the_30th_can_win():
    state = quiet_round(2)[-1]
    assert (state.rebuilding_turns, state.ending) == (30, Ending.TURN_LIMIT)
    assert game.scores(state) == (0, 0)
    assert play(rebuilding({C: WEST_TIP}, turns=29), closing({C: WEST_TIP})).winner == 0
