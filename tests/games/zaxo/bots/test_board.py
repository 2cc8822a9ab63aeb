import doctest
from random import Random

import pytest

from games.zaxo.bots import bitmasks as box_module
from games.zaxo.bots.bitmasks import box_of, pack, unpack
from games.zaxo.bots.board import Board
from games.zaxo.rules import game, laying
from games.zaxo.rules.layout import placements
from games.zaxo.rules.notation import Placement, parse_placement
from games.zaxo.rules.state import Phase
from games.zaxo.rules.tiles import NAMES, STANDARD_SET
from tests.games.zaxo.rules.positions import new_round


def assert_agrees_with_the_rules(board, layout, tiles):
    hand = board.box.take(tiles, board.left)
    moves = [Placement(face, unpack(cell)) for cell, _, face in board.moves(hand)]
    assert sorted(moves) == sorted(placements(layout, tiles))
    singles = {frozenset([pack(win.cell)]) for (win,) in laying.one_tile_wins(layout, tiles)}
    pairs = {frozenset(pack(p.cell) for p in win) for win in laying.two_tile_wins(layout, tiles)}
    found = {frozenset(threat[:2]) for threat in board.threats_of(hand)}
    assert board.wins(hand) == bool(singles or pairs)
    assert singles | pairs <= found
    # The rules do not call it a finish if its first tile wins alone.
    assert all(any(single <= extra for single in singles) for extra in found - pairs)
    return len(singles), len(pairs)


def wins_compared(tiles, seed):
    """Follows a round in which nobody wins unless they must."""
    state, rng = new_round(4, seed, equipment={"tiles": tiles}), Random(seed)
    box = box_of(tuple(sorted(tiles)))
    board = Board.of(state.layout, box, box.take(sum(state.hands, ()), box.everything))
    while state.turn is not None and state.phase is Phase.LAYING:
        afresh, all_hands = Board.of(state.layout, box, board.left), sum(state.hands, ())
        yield assert_agrees_with_the_rules(board, state.layout, state.hands[state.turn])
        yield assert_agrees_with_the_rules(board, state.layout, all_hands)
        yield assert_agrees_with_the_rules(afresh, state.layout, all_hands)
        action = game.timeout_action(state, rng)
        state = game.apply(state, state.turn, action)
        face, cell, _ = parse_placement(action.split()[0])
        board = board.after((pack(cell), box.take([NAMES[face]], board.left), face))


@pytest.mark.parametrize("kinds", [58, 20, 6])
def test_the_board_has_the_moves_and_wins_of_the_rules(kinds):
    tiles = (Random(0).sample(STANDARD_SET, kinds) * 10)[:58]
    wins = [counts for seed in range(8) for counts in wins_compared(tiles, seed)]
    assert any(singles for singles, _ in wins)
    assert any(pairs for _, pairs in wins)


def test_the_examples_in_docstrings_are_true():
    assert doctest.testmod(box_module).failed == 0
