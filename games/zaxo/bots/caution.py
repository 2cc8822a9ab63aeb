"""Look one turn ahead, so as not to leave the next player a win."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import NamedTuple

from core.input_errors import Illegal
from games.zaxo.rules import laying, rebuilding, relocations
from games.zaxo.rules.grid import Cell
from games.zaxo.rules.layout import Layout, placements
from games.zaxo.rules.lines import winning_lines
from games.zaxo.rules.notation import Action, Placement, format_placement, parse_placement
from games.zaxo.rules.options import quiet_actions, random_action
from games.zaxo.rules.state import REBUILDING_TURNS, Hand, Phase
from games.zaxo.rules.tiles import NAMES
from games.zaxo.rules.view import View


class Risk(NamedTuple):
    """How many tiles, and how many pairs of tiles, would win for whoever has them."""

    tiles: int = 0
    pairs: int = 0


def safest_action(view: View, rng: Random) -> str:
    """A random one of the actions that risk least. It wins only if no other is legal."""
    candidates = [parse_placement(action) for action in quiet_actions(view)]
    if not candidates:
        return random_action(view, rng)
    rng.shuffle(candidates)
    choose = _safest_to_lay if view.phase is Phase.LAYING else safest_to_move
    return format_placement(choose(view, candidates))


def _safest_to_lay(view: View, candidates: list[Placement]) -> Placement:
    unseen = view.unseen
    risks = {}
    for candidate in candidates:
        risks[candidate] = risk_of_laying(view, unseen, candidate)
        if risks[candidate] == Risk():
            return candidate
    return min(candidates, key=risks.__getitem__)


def risk_of_laying(view: View, unseen: Hand, placement: Placement) -> Risk:
    """Any unseen tile may be in the hand that plays next."""
    layout, hand = laying.place(view.layout, view.hand, placement)
    if not any(placements(layout, {*unseen, *hand})):
        # Rebuilding starts, and its first turn allows one tile only.
        return Risk(tiles=_count_by_tiles(relocations.one_tile_wins(layout, None)))
    tiles = _count_by_tiles(laying.one_tile_wins(layout, unseen))
    largest_hand = max(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    if largest_hand + min(view.stock_size, 1) < 2:
        return Risk(tiles)
    return Risk(tiles, pairs=_count_by_tiles(laying.two_tile_wins(layout, unseen)))


def _count_by_tiles(wins: Iterable[Action]) -> int:
    return len({frozenset(NAMES[placement.face] for placement in win) for win in wins})


def safest_to_move(view: View, candidates: list[Placement]) -> Placement:
    """Nothing is hidden any more, so one win that is left is as bad as many."""
    turns = view.rebuilding_turns + 1
    if turns == REBUILDING_TURNS:
        return candidates[0]
    if turns >= len(view.hand_sizes) and (safe := _first_safe(view, candidates, _any_wins)):
        return safe
    # Failing that, leave only a two-tile finish, which is harder to see.
    return _first_safe(view, candidates, relocations.one_tile_wins) or candidates[0]


def _any_wins(layout: Layout, locked: Cell) -> Iterator[Action]:
    yield from relocations.one_tile_wins(layout, locked)
    yield from relocations.two_tile_wins(layout, locked)


def _first_safe(
    view: View, candidates: list[Placement], search: Callable[[Layout, Cell], Iterator[Action]]
) -> Placement | None:
    """The first candidate after which the search finds no win.

    The win that answers one candidate answers most, and trying it costs far less than a search.
    """
    answers: list[Action] = []
    for candidate in candidates:
        layout = rebuilding.move(view.layout, view.locked, candidate)
        if any(_wins(layout, candidate.cell, answer) for answer in answers):
            continue
        answer = next(search(layout, candidate.cell), None)
        if answer is None:
            return candidate
        answers.append(answer)
    return None


def _wins(layout: Layout, locked: Cell, action: Action) -> bool:
    try:
        after, _ = rebuilding.play(layout, locked, action)
    except Illegal:
        return False
    return bool(winning_lines(after, action[-1].cell))
