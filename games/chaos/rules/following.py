"""Follows the pieces as an onlooker with a perfect memory could: by the squares they occupy."""

from collections.abc import Sequence
from itertools import pairwise

from games.chaos.rules.board import Square
from games.chaos.rules.state import State
from games.chaos.rules.view import View


def guess_values(view: View) -> range:
    return range(0 if view.outcome else len(view.holders))


def follow_pieces(states: Sequence[State]) -> dict[Square, str]:
    pieces = {square: square for square in states[0].colours}
    for before, after in pairwise(states):
        lifted = [pieces.pop(square) for square in before.colours.keys() - after.colours.keys()]
        # An action that puts a piece down has lifted that one only.
        for square in after.colours.keys() - before.colours.keys():
            (pieces[square],) = lifted
    return dict(sorted(pieces.items()))
