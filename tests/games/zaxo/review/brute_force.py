"""Wins and safe moves in Zaxo, found by trying every action."""

from games.zaxo.rules import game, options


def wins(state):
    view = game.view(state, state.turn)
    return options.one_tile_wins(view) + options.two_tile_wins(view)


def leaves_a_win(state, action):
    after = game.apply(state, state.turn, action)
    return after.turn not in {None, state.turn} and bool(wins(after))


def has_a_safe_action(state):
    return not all(leaves_a_win(state, each) for each in game.legal_actions(state, state.turn))
