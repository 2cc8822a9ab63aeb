from random import Random

import pytest
from django.template.loader import render_to_string

from games.chaos.drawing.board import board
from games.chaos.rules import game
from games.chaos.rules.view import hindsight
from tests.games.chaos.rules.playouts import playout
from tests.games.chaos.rules.positions import opening, play
from tests.games.chaos.rules.twins import twin

NAMES = ("Anna", "Ben", "Cleo", "Dirk")


def labels(view):
    return {place.spot.name: place.label for place in board(view, None, NAMES).places}


def markup(state, seat):
    view = game.view(state, seat)
    context = {"view": view, "hints": game.hints(view, ""), "names": NAMES}
    return [render_to_string(f"games/chaos/{part}.html", context) for part in ("board", "controls")]


def test_a_squares_label_says_what_its_marks_show():
    said = labels(game.view(play(opening(), "b1-b2 1?b2 !c1 !a2"), 1))
    assert said["b2"] == "b2, piece, was turned up: red"
    assert said["c1"] == "c1, piece, green goal, was turned up: red, tried in this search"
    assert said["a2"] == "a2, empty, white goal, a piece was removed here"


def test_a_bluff_is_named_only_in_hindsight():
    state = play(opening(), "b1-b2 b2-c2")
    assert labels(game.view(state, 1))["c2"] == "c2, piece, open move of yellow from b2"
    assert labels(hindsight(state))["c2"] == "c2, red piece, open move of yellow from b2, a bluff"


@pytest.mark.parametrize("players", game.PLAYERS)
def test_hidden_colours_change_nothing_in_the_markup_even_in_a_search(players):
    states, rng = playout(players, 0)[0], Random(players)
    searches = [state for state in states if state.search]
    for state in [*rng.sample(states[:-1], 4), *rng.sample(searches, 3)]:
        assert markup(twin(state, rng), state.turn) == markup(state, state.turn)
