from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from core.input_errors import InputError
from games.zaxo.rules import game
from games.zaxo.rules.layout import placements
from games.zaxo.rules.lines import Line
from games.zaxo.rules.notation import format_placement
from games.zaxo.rules.state import Ending, Phase
from games.zaxo.rules.tiles import STANDARD_SET
from games.zaxo.rules.view import Outcome
from tests.games.zaxo.rules.positions import (
    ONLY_A_WIN,
    A,
    B,
    C,
    D,
    E,
    new_round,
    play,
    quiet_round,
    running,
)


def reshuffled(state, seat):
    """The same round, with the tiles that the seat cannot see dealt afresh."""
    hidden = [tile for n, hand in enumerate(state.hands) if n != seat for tile in hand]
    hidden += state.stock
    Random(0).shuffle(hidden)
    pile = iter(hidden)
    hands = tuple(
        hand if n == seat else tuple(sorted(islice(pile, len(hand))))
        for n, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, stock=tuple(pile))


def answer(state, seat, action):
    try:
        game.apply(state, seat, action)
    except InputError as error:
        return type(error), error.template, error.params
    return None


@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("seat", [0, 2, None])
def test_states_that_differ_only_in_what_is_hidden_give_the_same_view(players, seat):
    states = quiet_round(players)
    assert reshuffled(states[0], seat) != states[0]
    for state in states:
        ours, theirs = game.view(state, seat), game.view(reshuffled(state, seat), seat)
        assert ours == theirs
        assert repr(ours) == repr(theirs)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_refusal_gives_nothing_hidden_away(seat):
    for state in running(5, Phase.LAYING)[:15]:
        other = reshuffled(state, seat)
        tries = [format_placement(each) for each in placements(state.layout, STANDARD_SET)][::5]
        for action in tries + [f"{first} {tries[0]}" for first in tries]:
            assert answer(state, seat, action) == answer(other, seat, action)


def test_a_seat_sees_its_own_hand_and_a_spectator_none():
    state = new_round(5)
    view = game.view(state, 1)
    assert view.hand == tuple(sorted(state.hands[1]))
    assert (view.hand_sizes, view.stock_size, view.tile_set) == ((11,) * 5, 3, STANDARD_SET)
    assert sorted(view.unseen + view.hand) == list(STANDARD_SET)
    assert game.view(state, None) == replace(view, seat=None, hand=())


def test_printing_a_state_shows_no_tile():
    assert not any(tile in repr(new_round(2)) for tile in STANDARD_SET)


def test_the_outcome_shows_the_winner_and_the_line():
    assert game.view(ONLY_A_WIN, 1).outcome is None
    assert game.view(play(ONLY_A_WIN, "GBRRGB@2,0"), 1).outcome == Outcome(
        ending=Ending.CLOSED_LINE,
        winner=0,
        lines=(Line("R", (C, D, E, A, B), closed=True),),
        scores=(30, 0),
    )
