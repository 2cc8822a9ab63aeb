"""What it is worth to rebuild first. That seat is also the first that may move two tiles."""

from games.zaxo.bots.bitmasks import Tiles
from games.zaxo.bots.board import Board
from games.zaxo.rules.scoring import WIN_WHILE_LAYING, WIN_WHILE_REBUILDING

#: Its rough chances, by the number of separate finishes that lie ready.
CHANCES_OF_A_FINISH = (0.1, 0.35, 0.7, 0.9)
#: By the cells that a dormant gap lacks: its worth, and the chance that it outlasts one tile.
DORMANT_GAPS = {1: (0.5, 0.96), 2: (0.2, 0.9)}


def rebuilds_first(hands: list[Tiles], left: Tiles) -> bool:
    """Whether seat 0, which is about to lay, will rebuild first if nobody is skipped."""
    last_to_lay = max(range(len(hands)), key=lambda seat: (hands[seat].bit_count(), seat))
    stock = left & ~sum(hands)
    return (last_to_lay + stock.bit_count() + 1) % len(hands) == 0


def worth_of_first_turn(board: Board) -> float:
    """Once the laying is over, as a share of a win while laying."""
    board = board.with_left(board.box.everything & ~board.left)
    if any(one == other for one, other, _, _ in board.threats):
        chance = 1.0
    else:
        chance = CHANCES_OF_A_FINISH[min(board.answers_needed(), len(CHANCES_OF_A_FINISH) - 1)]
    return chance * WIN_WHILE_REBUILDING / WIN_WHILE_LAYING


def worth_of_dormant_gaps(board: Board) -> float:
    """While laying. A gap that no tile left can close alarms nobody, so it may last."""
    if not board.gaps:
        return 0
    live = {frozenset(threat[:2]) for threat in board.threats}
    dormant = {frozenset(gap[:2]) for gap in board.gaps} - live
    kinds = (DORMANT_GAPS[len(cells)] for cells in dormant)
    return sum(worth * lasts ** board.left.bit_count() for worth, lasts in kinds)
