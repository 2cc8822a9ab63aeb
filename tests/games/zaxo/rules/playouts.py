"""Finds positions of a wanted kind among those that seeded play arrives at."""

from itertools import count

from games.zaxo.rules import game, options
from games.zaxo.rules.layout import outer_cells
from games.zaxo.rules.notation import parse_action
from games.zaxo.rules.state import Phase
from tests.games.zaxo.rules.positions import quiet_round


def position_where(wanted):
    """The first state of two players, with seat 0 to move, whose view is as wanted."""
    states = (state for seed in count() for state in quiet_round(2, seed))
    return next(state for state in states if state.turn == 0 and wanted(game.view(state, 0)))


def is_rebuilding(view):
    return view.phase is Phase.REBUILDING


def joker_wins(view):
    """The one-tile wins that move an inner tile."""
    if not is_rebuilding(view):
        return []
    outer = outer_cells(view.layout)
    return [win for win in options.one_tile_wins(view) if parse_action(win)[0].source not in outer]
