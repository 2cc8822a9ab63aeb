import pytest

from core.input_errors import Illegal, Malformed
from games.chaos.rules import game
from games.chaos.rules.traces import open_move
from tests.games.chaos.rules.playouts import playout
from tests.games.chaos.rules.positions import entries, play, position

SEEN = play(position("b2 c2 d2", "b4 c4 d4", "b6 c6 d6", "f4 g4"), "c2-c3")


def verdict(action, between, seen=SEEN):
    missed, states = zip(*entries(seen, between), strict=True)
    return passes(states[-1], action, missed)


def passes(state, action, missed):
    try:
        game.check_late(state, 2, action, missed)
    except Illegal as refusal:
        return str(refusal)
    return True


@pytest.mark.parametrize("between", ["pass", "d4-e4 d6-d5 f4-f5", "d4-e4 3?e4 !f4"])
def test_a_late_challenge_counts_while_the_move_is_open(between):
    assert verdict("?c3", between) is True


@pytest.mark.parametrize(
    ("between", "cause"),
    [
        ("3?c3", "already been challenged"),
        ("c3-d3", "moved again"),
        ("c3-d3 c4-c3", "moved again"),
        ("d4-e4 3?e4 !c3", "turned up in a search"),
        ("d4-e4 0?e4 concede", "was removed"),
        ("d4-e4 0?e4 concede c4-c3", "was removed"),
        ("pass pass pass pass", "next turn closes its move"),
        ("pass " * 12, "round ended"),
    ],
)
def test_a_challenge_that_is_too_late_is_told_what_closed_the_move(between, cause):
    assert cause in verdict("?c3", between)


def test_a_late_challenge_cannot_land_on_a_move_that_the_caller_has_not_seen():
    assert "No move was open on e4" in verdict("?e4", "d4-e4")


@pytest.mark.parametrize("action", ["d4-e4", "pass"])
def test_a_move_that_crosses_a_challenge_is_told_so(action):
    assert "A challenge came first" in verdict(action, "3?c3 !f4")


def test_no_other_late_action_counts():
    assert "moved on" in verdict("d4-e4", "d4-e4")
    assert "moved on" in verdict("!g4", "!b2", seen=play(SEEN, "3?c3"))
    with pytest.raises(Malformed):
        verdict("?", "pass")


@pytest.mark.parametrize("players", game.PLAYERS)
def test_a_late_challenge_passes_exactly_if_the_same_move_is_open(players):
    states, actions = playout(players, 0)
    for then, seen in enumerate(states):
        for now in range(then + 1, min(then + 7, len(states))):
            state = states[now]
            for square in {m.target for m in seen.last_moves + state.last_moves if m.target}:
                move = open_move(seen.last_moves, square)
                same = move is not None and move == open_move(state.last_moves, square)
                assert (passes(state, f"?{square}", actions[then:now]) is True) == same
