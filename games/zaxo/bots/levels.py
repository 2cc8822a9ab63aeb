"""How each level of bot plays."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from games.protocols.bots import Bot, Level
from games.zaxo.bots import duel, multiplayer
from games.zaxo.bots.bitmasks import box_of, unpack
from games.zaxo.bots.board import Board
from games.zaxo.bots.caution import safest_action
from games.zaxo.bots.hands import Dealer
from games.zaxo.bots.noticing import Eye, Sight
from games.zaxo.bots.search import Search
from games.zaxo.bots.traps import best_relocation
from games.zaxo.rules import rebuilding
from games.zaxo.rules.notation import Placement, format_placement, parse_action
from games.zaxo.rules.options import one_tile_wins, random_action, two_tile_wins
from games.zaxo.rules.state import Phase
from games.zaxo.rules.view import View

#: Its usual blunder is a tile of its own that leaves a line one short. See docs/figures.md.
CASUAL_EYE = Eye(own_wins=Sight(1, 0.45, 0.92), threats=Sight(0.5, 1, 0.994))


def easy(views: Sequence[View], seed: int) -> str:
    """Takes a one-tile win, overlooks two-tile finishes, and otherwise plays at random."""
    view, rng = views[-1], _luck(views[-1], seed)
    wins = one_tile_wins(view)
    return rng.choice(wins) if wins else random_action(view, rng)


def casual(views: Sequence[View], seed: int) -> str:
    """Plays as medium does, but on what it notices."""
    return CASUAL_EYE.choose(views[-1], _luck(views[-1], seed))


def medium(views: Sequence[View], seed: int) -> str:
    """Takes every win, with as few jokers as it can, and otherwise avoids leaving one."""
    view, rng = views[-1], _luck(views[-1], seed)
    return _best_win(view, rng) or safest_action(view, rng)


def strong(views: Sequence[View], seed: int) -> str:
    """Takes every win, as medium does, and otherwise searches for a way to one."""
    view, rng = views[-1], _luck(views[-1], seed)
    if win := _best_win(view, rng):
        return win
    if len(view.layout) < 2:
        return random_action(view, rng)
    if view.phase is Phase.LAYING:
        return format_placement(_best_placement(views, Search(rng)))
    return format_placement(best_relocation(view, rng))


def stand_in(views: Sequence[View], seed: int) -> str:
    """Avoids leaving a win, and takes one only when nothing else is legal."""
    return safest_action(views[-1], _luck(views[-1], seed))


def _best_placement(views: Sequence[View], search: Search) -> Placement:
    view = views[-1]
    box = box_of(view.tile_set)
    hand = box.take(view.hand, box.everything)
    board = Board.of(view.layout, box, hand | box.take(view.unseen, ~hand))
    if len(view.hand_sizes) == 2:
        cell, _, face = duel.best_move(search, board, hand)
    else:
        cell, _, face = multiplayer.best_move(search, board, hand, Dealer(views, board, hand))
    return Placement(face, unpack(cell))


def _best_win(view: View, rng: Random) -> str | None:
    jokers = {}
    for search in (one_tile_wins, two_tile_wins):
        wins = search(view)
        rng.shuffle(wins)
        for win in wins:
            jokers[win] = _jokers_needed(view, win)
            if not jokers[win]:
                return win
    return min(jokers, key=jokers.__getitem__, default=None)


def _jokers_needed(view: View, action: str) -> int:
    if view.phase is Phase.LAYING:
        return 0
    _, jokers = rebuilding.play(view.layout, view.locked, parse_action(action))
    return len(jokers)


def _luck(view: View, seed: int) -> Random:
    """Differs from turn to turn, even if the seed does not."""
    return Random(f"{seed} {len(view.layout)} {view.rebuilding_turns}")


LEVELS: dict[Level, Bot] = {
    Level.EASY: easy,
    Level.CASUAL: casual,
    Level.MEDIUM: medium,
    Level.STRONG: strong,
    Level.STAND_IN: stand_in,
}

#: After each move, so that people can follow it.
PAUSE = timedelta(seconds=0.8)
