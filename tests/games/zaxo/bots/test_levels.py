from dataclasses import replace

import pytest

from games.zaxo.bots.levels import easy, medium, stand_in
from games.zaxo.rules import game, options
from games.zaxo.rules.state import Phase
from tests.games.zaxo.bots.chances import after, positions, view_of, wins_open
from tests.games.zaxo.rules.positions import ONLY_A_WIN, new_round, running


def test_easy_and_medium_take_a_one_tile_win_and_the_stand_in_declines_it():
    for state in positions(one_tile=True)[::4]:
        assert after(easy, state).winner == after(medium, state).winner == state.turn
        assert after(stand_in, state).winner is None


def test_medium_takes_a_two_tile_finish_and_easy_overlooks_it():
    for state in positions(one_tile=False):
        assert after(medium, state).winner == state.turn
        assert after(easy, state).winner is None


def test_medium_uses_no_more_jokers_than_it_must():
    had_a_choice = False
    for state in running(2, Phase.REBUILDING)[::3]:
        if scores := {game.scores(game.apply(state, state.turn, win)) for win in wins_open(state)}:
            assert game.scores(after(medium, state)) == max(scores)
            had_a_choice |= len(scores) > 1
    assert had_a_choice


def test_the_stand_in_wins_when_nothing_else_is_legal():
    assert after(stand_in, ONLY_A_WIN).winner == 0


def test_easy_plays_any_legal_move():
    state = running(6, Phase.LAYING)[2]
    chosen = {easy([view_of(state)], seed) for seed in range(300)}
    assert chosen == set(game.legal_actions(state, state.turn))


@pytest.mark.parametrize("bot", [easy, medium, stand_in])
def test_a_bot_repeats_itself_given_the_same_view_and_seed(bot):
    view = view_of(running(3, Phase.LAYING)[1])
    reordered = replace(view, layout=dict(reversed(view.layout.items())))
    assert bot([view], 1) == bot([reordered], 1)
    assert len({bot([view], seed) for seed in range(10)}) > 1


def leaves_a_win(state, action):
    following = game.apply(state, state.turn, action)
    return following.turn != state.turn and bool(wins_open(following))


@pytest.mark.parametrize("bot", [medium, stand_in])
def test_a_careful_bot_leaves_no_win_if_it_can_help_it(bot):
    """With two players the unseen tiles are the other's hand, so the bot can be sure."""
    state, phases = new_round(2, seed=3), set()
    while state.turn is not None and state.rebuilding_turns < 6:
        action = bot([view_of(state)], 0)
        others = options.quiet_actions(view_of(state))
        if leaves_a_win(state, action):
            assert all(leaves_a_win(state, other) for other in others)
        elif any(leaves_a_win(state, other) for other in others[:20]):
            phases.add(state.phase)
        state = game.apply(state, state.turn, action)
    assert Phase.LAYING in phases
    assert bot is medium or Phase.REBUILDING in phases


def test_medium_beats_easy():
    winners = []
    for seed in range(10):
        state = new_round(2, seed, first=seed % 2)
        while state.turn is not None:
            state = after((medium, easy)[state.turn], state, seed)
        winners.append(state.winner)
    assert winners.count(0) > winners.count(None) + winners.count(1)
