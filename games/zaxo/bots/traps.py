"""How the strong bot chooses a tile to move when it has no win.

Everyone may move the same tiles now, so a threat is worth making only if the rivals are barred
from it: by the wait for two-tile finishes, or by the lock on the tile that has just moved.
"""

from random import Random

from games.zaxo.bots.bitmasks import box_of, pack
from games.zaxo.bots.board import Board
from games.zaxo.bots.caution import safest_to_move
from games.zaxo.rules.grid import Cell
from games.zaxo.rules.layout import without
from games.zaxo.rules.notation import Placement, parse_placement
from games.zaxo.rules.options import quiet_actions
from games.zaxo.rules.tiles import NAMES
from games.zaxo.rules.view import View


def best_relocation(view: View, rng: Random) -> Placement:
    """The fast board ranks the moves. It knows nothing of lifting, so the rules check them."""
    candidates = [parse_placement(action) for action in quiet_actions(view)]
    rng.shuffle(candidates)
    box, players = box_of(view.tile_set), len(view.hand_sizes)
    on_the_table = box.take((NAMES[face] for face in view.layout.values()), box.everything)
    lifted: dict[Cell | None, Board] = {
        cell: Board.of(without(view.layout, cell), box, on_the_table)
        for cell in {candidate.source for candidate in candidates}
        if cell is not None
    }

    def rank(candidate: Placement) -> tuple[int, ...]:
        face, cell, source = candidate
        board = lifted[source].after((pack(cell), 0, face))
        unlocked = on_the_table & ~box.take([NAMES[face]], on_the_table)
        apart, in_all = board.answers_needed(), len(board.threats)
        if view.rebuilding_turns == 0:
            # This seat will be the first that may move two tiles.
            return -apart, -in_all
        if players == 2:
            return board.wins(unlocked), -apart, -in_all
        return apart, in_all

    return safest_to_move(view, sorted(candidates, key=rank))
