"""Seeing a board as a person does: short, plain lines more often than long, winding ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

from games.zaxo.rules import laying, rebuilding, relocations
from games.zaxo.rules.layout import Layout, lay
from games.zaxo.rules.lines import WINNING_LENGTH, Line, winning_lines
from games.zaxo.rules.notation import Action, parse_action, parse_placement
from games.zaxo.rules.options import one_tile_wins, quiet_actions, random_action, two_tile_wins
from games.zaxo.rules.state import Phase
from games.zaxo.rules.view import View

#: The most actions that it thinks about in a turn.
PATIENCE = 12


def intricacy(line: Line) -> int:
    """Its tiles beyond the fewest that win, and how often it bends the other way."""
    ring = [*line.cells, *line.cells[:2]]
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(ring)]
    bends = [turn > 0 for a, b in pairwise(steps) if (turn := a[0] * b[1] - a[1] * b[0])]
    return len(line.cells) - WINNING_LENGTH + sum(a != b for a, b in pairwise([*bends, bends[0]]))


class Sight(NamedTuple):
    #: The chance of noticing the plainest line that lacks one tile, and that lacks two.
    one_tile: float
    two_tiles: float
    #: What each step of intricacy leaves of that chance.
    fading: float

    def chance(self, line: Line, tiles: int) -> float:
        return (self.one_tile if tiles == 1 else self.two_tiles) * self.fading ** intricacy(line)


@dataclass(frozen=True, slots=True, kw_only=True)
class Eye:
    own_wins: Sight
    threats: Sight

    def choose(self, view: View, rng: Random) -> str:
        """A win that it notices, or else an action after which it notices no threat."""
        glance = rng.random()

        def notices(after: Layout, win: Action, sight: Sight) -> bool:
            # However many ways there are to close a line, it is seen or not.
            return any(
                Random(f"{glance} {line.colour} {sorted(line.cells)}").random()
                < sight.chance(line, len(win))
                for line in winning_lines(after, win[-1].cell)
            )

        for search in one_tile_wins, two_tile_wins:
            for text in search(view):
                win = parse_action(text)
                if notices(_after(view.layout, win), win, self.own_wins):
                    return text
        quiet = quiet_actions(view)
        for text in rng.sample(quiet, min(len(quiet), PATIENCE)):
            if not any(notices(*threat, self.threats) for threat in _threats(view, text)):
                return text
        return random_action(view, rng)


def _threats(view: View, action: str) -> Iterator[tuple[Layout, Action]]:
    """The wins that the action would leave, each with the layout after it."""
    placement = parse_placement(action)
    if view.phase is Phase.LAYING:
        layout, unseen = lay(view.layout, placement.cell, placement.face), view.unseen
        searches = [laying.one_tile_wins(layout, unseen), laying.two_tile_wins(layout, unseen)]
    else:
        layout = rebuilding.move(view.layout, view.locked, placement)
        searches = [relocations.one_tile_wins(layout, placement.cell)]
        if view.rebuilding_turns + 1 >= len(view.hand_sizes):
            searches.append(relocations.two_tile_wins(layout, placement.cell))
    return ((_after(layout, win), win) for search in searches for win in search)


def _after(layout: Layout, win: Action) -> Layout:
    """Enough of it to trace the winning line, which passes no cell that a tile was lifted from."""
    return {**layout, **{placement.cell: placement.face for placement in win}}
