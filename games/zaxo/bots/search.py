"""Looking ahead while laying, within a budget that is counted in tiles laid."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from games.zaxo.bots.bitmasks import Tiles
from games.zaxo.bots.board import Board, Move


@dataclass(slots=True)
class Search:
    rng: Random
    #: How many tiles have been laid in thought.
    work: int = 0

    def after(self, board: Board, move: Move) -> Board:
        self.work += 1
        return board.after(move)

    def forced_win(self, board: Board, hand: Tiles, *, depth: int, work: int) -> Move | None:
        """For two players: the start of the shortest run of threats that cannot all be met."""
        limit = self.work + work
        threats = list(self._threats(board, hand))
        for turns in range(1, depth + 1):
            for move, after in threats:
                if self._cannot_be_met(after, hand & after.left, turns, limit):
                    return move
        return None

    def _threats(self, board: Board, hand: Tiles) -> Iterator[tuple[Move, Board]]:
        """The moves after which this hand has a win, and the other has none."""
        rival = board.left & ~hand
        for move in board.moves(hand & board.left, _answering_cells(board, rival)):
            after = self.after(board, move)
            if after.threats and after.wins(hand) and not after.wins(rival):
                yield move, after

    def _cannot_be_met(self, board: Board, hand: Tiles, turns: int, limit: int) -> bool:
        if self.work > limit:
            return False
        for answer in board.moves(board.left & ~hand, _answering_cells(board, hand)):
            after = self.after(board, answer)
            if after.wins(hand):
                continue
            if turns == 1 or not any(
                self._cannot_be_met(then, hand & then.left, turns - 1, limit)
                for _, then in self._threats(after, hand)
            ):
                return False
        return True

    def careful_turn(self, board: Board, hand: Tiles) -> Board | None:
        """After a random one of the moves that risk least, or None if the hand cannot lay."""
        unseen = board.left & ~hand
        moves = board.moves(hand)
        if not moves:
            return None
        if threats := board.threats_of(unseen):
            near = set().union(*map(board.around, threats))
            elsewhere = [move for move in moves if move[0] not in near]
            moves = [move for move in moves if move[0] in near]
            moves += self.rng.sample(elsewhere, min(len(elsewhere), 2))
        risky = []
        while moves:
            after = self.after(board, moves.pop(int(self.rng.random() * len(moves))))
            if not after.wins(unseen):
                return after
            risky.append(after)
        return min(risky, key=lambda after: risk(after, unseen))


def risk(board: Board, tiles: Tiles) -> tuple[int, int]:
    """About how many of these tiles, and how many pairs of them, would win."""
    singles = pairs = 0
    for one, other, first, second in board.threats_of(tiles):
        if one == other:
            singles |= first
        else:
            pairs += first.bit_count() * second.bit_count()
    return singles.bit_count(), pairs


def _answering_cells(board: Board, hand: Tiles) -> list[int] | None:
    """Where one tile could spoil all the wins of this hand, or None if it has none."""
    threats = board.threats_of(hand)
    return sorted(set.intersection(*map(board.around, threats))) if threats else None
