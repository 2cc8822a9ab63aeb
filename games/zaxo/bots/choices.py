"""The moves to choose from while laying, and their comparison by random trials."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, log2

from games.zaxo.bots.bitmasks import Tiles
from games.zaxo.bots.board import Board, Move
from games.zaxo.bots.search import Search

#: The work that a trial counts as on top of the tiles that it lays, which may be none.
WORK_OF_A_TRIAL = 3


@dataclass(slots=True)
class Option:
    move: Move
    #: After the move.
    board: Board
    #: What it is worth beyond the reach of the trials.
    promise: float = 0
    total: float = 0
    trials: int = 0

    @property
    def worth(self) -> float:
        return self.promise + self.total / max(self.trials, 1)

    def attempt(self, search: Search, trial: Callable[[Board], float]) -> None:
        search.work += WORK_OF_A_TRIAL
        self.total += trial(self.board)
        self.trials += 1


def options_of(search: Search, board: Board, hand: Tiles) -> list[Option]:
    """One for each move, in random order."""
    moves = board.moves(hand)
    search.rng.shuffle(moves)
    return [Option(move, search.after(board, move)) for move in moves]


def ranked(
    search: Search, options: list[Option], trial: Callable[[Board], float], *, work: int
) -> list[Option]:
    """Best first. Each stage has an equal share of the work, and drops the worse half."""
    order, count = options.copy(), len(options)
    stages, start = ceil(log2(max(count, 1))), search.work
    for stage in range(1, stages + 1):
        while search.work < start + work * stage // stages:
            for option in order[:count]:
                option.attempt(search, trial)
        order[:count] = sorted(order[:count], key=lambda option: -option.worth)
        count = ceil(count / 2)
    return order
