from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from games.zaxo.bots import duel, multiplayer
from games.zaxo.bots.bitmasks import box_of, unpack
from games.zaxo.bots.board import Board
from games.zaxo.bots.hands import Dealer
from games.zaxo.bots.head_start import rebuilds_first, worth_of_dormant_gaps
from games.zaxo.bots.levels import medium, strong
from games.zaxo.bots.search import Search
from games.zaxo.rules import game, laying, options
from games.zaxo.rules.state import PLAYERS, Phase
from games.zaxo.rules.tiles import STANDARD_SET
from tests.games.zaxo.bots.chances import after, positions, view_of, wins_open
from tests.games.zaxo.rules.positions import new_round, play, put, quiet_round, running


@pytest.fixture
def hasty(monkeypatch):
    """Small budgets, for tests that need many moves and no good ones."""
    for module in (duel, multiplayer):
        for name in vars(module):
            if name.startswith("WORK_TO_"):
                monkeypatch.setattr(module, name, 100)


def board_and_hand(view):
    box = box_of(view.tile_set)
    hand = box.take(view.hand, box.everything)
    return Board.of(view.layout, box, hand | box.take(view.unseen, ~hand)), hand


def forced_win(state, depth):
    move = Search(Random(0)).forced_win(*board_and_hand(view_of(state)), depth=depth, work=10_000)
    return move and put(move[2], unpack(move[0]))


def replies(state):
    return [game.apply(state, state.turn, each) for each in game.legal_actions(state, state.turn)]


def duels():
    """Positions of two careful players, in which the one to move has no win."""
    for seed in range(20):
        state = new_round(2, seed)
        while len(state.layout) < 30 and not wins_open(state):
            if len(state.layout) >= 2:
                yield state
            state = after(medium, state)


def test_strong_takes_every_win():
    for state in positions(one_tile=True)[::8] + positions(one_tile=False)[::2]:
        assert after(strong, state).winner == state.turn


def test_strong_wins_by_a_run_of_threats_whatever_the_answers():
    state = next(each for each in duels() if forced_win(each, 2) and not forced_win(each, 1))
    escapes = [reply for reply in replies(after(strong, state)) if not wins_open(reply)]
    assert escapes
    for escape in escapes:
        assert escape.turn == state.turn
        assert all(map(wins_open, replies(after(strong, escape))))


def test_strong_avoids_a_trap_that_medium_walks_into():
    def walks_in(state):
        return not forced_win(state, 4) and forced_win(after(medium, state), 1)

    following = after(strong, next(filter(walks_in, duels())))
    assert not wins_open(following)
    assert not forced_win(following, 2)


def test_the_first_to_rebuild_prepares_a_two_tile_finish_and_leaves_no_other_win():
    def finishes(state):
        return options.two_tile_wins(replace(view_of(state), two_tiles_allowed=True, locked=None))

    starts = (running(4, Phase.REBUILDING, seed)[0] for seed in range(40))
    state = next(start for start in starts if not wins_open(start))
    following = after(strong, state)
    assert not wins_open(following)
    assert len(finishes(following)) > len(finishes(after(medium, state)))


@pytest.mark.parametrize("players", PLAYERS)
def test_each_seat_knows_whether_it_will_rebuild_first(players):
    def without_skips(states):
        laid = [state for state in states if state.phase is Phase.LAYING]
        in_turn = all(state.turn == (before.turn + 1) % players for before, state in pairwise(laid))
        return in_turn and states[-1].phase is Phase.REBUILDING and not any(states[-1].hands)

    states = next(filter(without_skips, (quiet_round(players, seed) for seed in range(40))))
    first = next(state.turn for state in states if state.phase is Phase.REBUILDING)
    for state in states[2:]:
        if state.phase is Phase.LAYING:
            board, hand = board_and_hand(view_of(state))
            hands = Dealer([view_of(state)], board, hand).deal(Random(0))
            assert rebuilds_first(hands, board.left) == (state.turn == first)


def test_a_dormant_gap_is_a_win_for_tiles_that_are_on_the_table():
    dormant = []
    for seed in range(6):
        for state in quiet_round(4, seed)[30::3]:
            if state.phase is Phase.LAYING and state.turn is not None:
                board, _ = board_and_hand(view_of(state))
                if worth_of_dormant_gaps(board) and not board.threats:
                    dormant.append(view_of(state))
    assert dormant
    for view in dormant:
        assert not any(laying.two_tile_wins(view.layout, view.hand + view.unseen))
        assert any(laying.one_tile_wins(view.layout, view.tile_set)) or any(
            laying.two_tile_wins(view.layout, view.tile_set)
        )


def test_a_seat_that_was_skipped_is_dealt_no_tile_that_fitted():
    def skips(states):
        for index in range(1, len(states)):
            before, state = states[index - 1 : index + 1]
            seat = ((before.turn or 0) + 1) % 4
            if state.phase is Phase.LAYING and state.turn == (seat + 1) % 4 and state.hands[seat]:
                yield [game.view(each, state.turn) for each in states[: index + 1]]

    def ever_fits(views):
        board, hand = board_and_hand(views[-1])
        dealer = Dealer(views, board, hand)
        return any(dealer.deal(Random(seed))[-1] & board.playable() for seed in range(30))

    found = (views for seed in range(40) for views in skips(quiet_round(4, seed)))
    assert not ever_fits(next(views for views in found if ever_fits(views[-1:])))


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("players", [2, 4])
def test_strong_repeats_itself_given_the_same_view_and_seed(players):
    view = view_of(running(players, Phase.LAYING)[3])
    reordered = replace(view, layout=dict(reversed(view.layout.items())))
    assert strong([view], 1) == strong([reordered], 1)


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("kinds", [58, 12, 1])
def test_strong_plays_legally_at_any_table_and_with_any_set(players, kinds):
    tiles = (Random(players).sample(STANDARD_SET, kinds) * 58)[:58]
    states = [new_round(players, equipment={"tiles": tiles})]
    while (state := states[-1]).turn is not None and state.rebuilding_turns < 2:
        action = strong([game.view(each, state.turn) for each in states[-3:]], 0)
        states.append(play(state, action))
