"""Positions with a win on offer, and what a bot makes of them."""

from games.zaxo.rules import game, options
from games.zaxo.rules.state import Phase
from tests.games.zaxo.rules.positions import running


def view_of(state):
    return game.view(state, state.turn)


def after(bot, state, seed=0):
    return game.apply(state, state.turn, bot([view_of(state)], seed))


def wins_open(state):
    if state.turn is None:
        return []
    return options.one_tile_wins(view_of(state)) + options.two_tile_wins(view_of(state))


def positions(*, one_tile):
    """Positions of both phases with a one-tile win, or else with two-tile finishes only."""
    found = [
        state
        for phase in Phase
        for state in running(2, phase)[::2] + running(3, phase)[::2]
        if bool(options.one_tile_wins(view_of(state))) == one_tile and wins_open(state)
    ]
    assert {state.phase for state in found} == set(Phase)
    return found
