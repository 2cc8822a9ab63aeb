"""What the seat to move may do, worked out from its view alone.

The three kinds of action do not overlap, and together they are all that is legal. Each list
is sorted by its notation, so that a seeded choice from it is always the same.
"""

from collections.abc import Iterable
from random import Random

from games.zaxo.rules import laying, relocations
from games.zaxo.rules.notation import Action, format_action
from games.zaxo.rules.state import Phase
from games.zaxo.rules.view import View


def quiet_actions(view: View) -> list[str]:
    """The actions that do not win."""
    if view.phase is Phase.LAYING:
        return _listed(laying.quiet_actions(view.layout, view.hand))
    return _listed(relocations.quiet_actions(view.layout, view.locked))


def one_tile_wins(view: View) -> list[str]:
    if view.phase is Phase.LAYING:
        return _listed(laying.one_tile_wins(view.layout, view.hand))
    return _listed(relocations.one_tile_wins(view.layout, view.locked))


def two_tile_wins(view: View) -> list[str]:
    if view.phase is Phase.LAYING:
        return _listed(laying.two_tile_wins(view.layout, view.hand))
    if not view.two_tiles_allowed:
        return []
    return _listed(relocations.two_tile_wins(view.layout, view.locked))


def legal_actions(view: View) -> list[str]:
    if not view.to_move:
        return []
    return sorted(quiet_actions(view) + one_tile_wins(view) + two_tile_wins(view))


def random_action(view: View, rng: Random) -> str:
    """Any legal action, but a win only if there is nothing else."""
    return rng.choice(quiet_actions(view) or one_tile_wins(view) or two_tile_wins(view))


def _listed(actions: Iterable[Action]) -> list[str]:
    return sorted(set(map(format_action, actions)))
