"""How far a player has come in composing an action, which decides the prompt and the buttons."""

from typing import NamedTuple

from games.zaxo.rules.hints import Hints
from games.zaxo.rules.view import View


class Step(NamedTuple):
    to_move: bool
    is_opening: bool
    two_tiles_allowed: bool
    #: Whether the first tile of a two-tile try is down.
    is_second: bool
    must_lift: bool
    has_lifted: bool
    must_close: bool


def step_of(view: View, hints: Hints) -> Step:
    return Step(
        to_move=view.to_move,
        is_opening=not view.layout,
        two_tiles_allowed=view.two_tiles_allowed,
        is_second=hints.first is not None,
        must_lift=bool(hints.lifts),
        has_lifted=hints.lifted is not None,
        must_close=hints.must_close,
    )
