from itertools import pairwise

import pytest

from games.chaos.drawing.story import story
from games.chaos.rules import game
from tests.games.chaos.rules.playouts import playout
from tests.games.chaos.rules.positions import opening, play

NAMES = ("Anna", "Ben", "Cleo", "Dirk")


def beats(state, seat=0):
    return story(game.view(state, seat), NAMES)


def test_the_story_tells_each_action_in_order_and_shows_only_what_was_turned_up():
    told = beats(play(opening(), "b1-b2 1?b2 !c1 !a2 !a3 pass"), seat=2)
    assert [(beat.number, beat.kind, beat.actors) for beat in told[1:]] == [
        (1, "move", {"b1": None}),
        (2, "show", {"b2": 0}),
        (3, "show", {"c1": 0}),
        (4, "remove", {"a2": 1}),
        (5, "remove", {"a3": 1}),
        (6, "pass", {}),
    ]
    assert {colour for beat in told for colour in beat.others.values()} == {None}
    assert told[2].text == "Ben challenged b2 and was wrong: it is red."


def test_the_opening_is_told_only_while_every_move_since_can_be():
    state = play(opening(), "b1-b2 pass pass pass")
    assert beats(state)[0].actors == opening().colours
    assert beats(play(state, "pass"))[0].kind == "pass"


@pytest.mark.parametrize("players", game.PLAYERS)
def test_the_latest_beat_starts_from_the_position_before_its_action(players):
    for before, after in pairwise(playout(players, 0)[0]):
        (beat,) = (beat for beat in beats(after) if beat.number == after.actions)
        assert {*beat.actors, *beat.others} == set(before.colours)


def test_the_end_turns_every_piece_up():
    state = playout(4, 0)[0][-1]
    last = beats(state)[-1]
    assert (last.kind, last.actors) == ("end", state.colours)
