"""How the strong bot lays against several rivals, whose hands it has to guess.

Every rival gets a chance to spoil a threat, so few threats last. The bot looks for those that do,
and for up to three moves in one place that lead to one if the rivals are busy elsewhere.
If it will rebuild first, it also leaves gaps for the tiles that are already on the table.
"""

from dataclasses import dataclass

from games.zaxo.bots.bitmasks import Tiles
from games.zaxo.bots.board import Board, Move
from games.zaxo.bots.choices import Option, options_of, ranked
from games.zaxo.bots.hands import Dealer
from games.zaxo.bots.head_start import rebuilds_first, worth_of_dormant_gaps
from games.zaxo.bots.playouts import TO_THE_END, play_out
from games.zaxo.bots.search import Search

#: Budgets, in tiles laid in thought.
WORK_TO_PLAN = 36_000
WORK_TO_COMPARE = 5_000
WORK_TO_PLAY_OUT = 12_000
#: With this many tiles left, trials play to the end of the laying.
ENDGAME = 20
DEALS = 40
DEPTH = 3
#: The chance that a plan outlasts the rivals' turns, and the same once one has blocked a threat.
AFTER_QUIET, AFTER_BLOCK = 0.35, 0.45
#: How often a threat is tried while it keeps lasting.
TRIES = 6
#: Small, so that it only decides between moves that are otherwise alike.
WORTH_OF_A_PRIVATE_CELL = 0.006


def best_move(search: Search, board: Board, hand: Tiles, dealer: Dealer) -> Move:
    deals = [dealer.deal(search.rng) for _ in range(DEALS)]
    options, unseen = options_of(search, board, hand), board.left & ~hand
    if any(not option.board.wins(unseen) for option in options):
        # A risk is worth taking only for a threat.
        options = [each for each in options if each.board.wins(hand) or not each.board.wins(unseen)]
    head_start = rebuilds_first(deals[0], board.left)
    Planner(search, hand, deals, head_start, limit=search.work + WORK_TO_PLAN).judge(options)
    for option in options:
        option.promise += WORTH_OF_A_PRIVATE_CELL * _private_cells(option.board, hand)
        if head_start:
            option.promise += worth_of_dormant_gaps(option.board)
    if board.left.bit_count() <= ENDGAME:
        turns, work = TO_THE_END, WORK_TO_PLAY_OUT
    else:
        turns, work = len(deals[0]), WORK_TO_COMPARE

    def trial(after: Board) -> float:
        if turns != TO_THE_END and not after.threats:
            return 0
        return play_out(search, after, dealer.deal(search.rng), turns)

    return ranked(search, options, trial, work=work)[0].move


def _private_cells(board: Board, hand: Tiles) -> float:
    """Threats last on cells that only this hand can fill. Those that others can fill count less."""
    fitting = (board.box.fits[pattern] & board.left for pattern in board.patterns.values())
    return sum((0.15 + 1 / (1 + (fit & ~hand).bit_count())) ** 2 for fit in fitting if fit & hand)


@dataclass(slots=True)
class Planner:
    search: Search
    hand: Tiles
    deals: list[list[Tiles]]
    #: Whether the seat expects to rebuild first.
    head_start: bool
    limit: int

    def judge(self, options: list[Option]) -> None:
        """Give each option its promise, looking deeper at the best ones first."""
        for depth in range(1, DEPTH + 1):
            for option in sorted(options, key=lambda option: -option.promise):
                samples = 2 if option.board.wins(self.hand) else 1
                found = [self._promise(option.board, option.move, depth) for _ in range(samples)]
                if self.search.work > self.limit:
                    return
                option.promise = sum(found) / samples

    def _promise(self, board: Board, move: Move, depth: int) -> float:
        """The chance of a win that follows from a move, within so many more of the seat's own."""
        lasts = AFTER_QUIET
        if board.wins(self.hand):
            lasts, board = AFTER_BLOCK, self._answered(board)
            if board.wins(self.hand):
                return 0
        if board.wins(board.left & ~self.hand) or self.search.work > self.limit:
            return 0
        best = total = 0.0
        dormant = worth_of_dormant_gaps(board) if self.head_start else 0
        for follow_up in board.moves(self.hand & board.left, board.affected_by(move[0])):
            after, chance = self.search.after(board, follow_up), 0.0
            if after.threats:
                if after.wins(after.left & ~self.hand):
                    continue
                chance = self._lasting(after)
            if self.head_start:
                chance += max(0, worth_of_dormant_gaps(after) - dormant)
            if depth > 1 and chance < 0.5:
                chance += self._promise(after, follow_up, depth - 1)
            best, total = max(best, chance), total + chance
        # Further plans help, but they mostly fail together.
        return lasts * (best + 0.3 * min(best, total - best))

    def _lasting(self, board: Board) -> float:
        """The chance that a threat lasts. Most fail at once, and a single success may be luck."""
        lasted = 0
        for tries in range(1, TRIES + 1):
            lasted += self._answered(board).wins(self.hand)
            if 2 * lasted < tries:
                break
        return lasted / TRIES if lasted > 1 else 0

    def _answered(self, board: Board) -> Board:
        """Once a rival has spoilt the seat's threats, or all have tried."""
        for rival in self.search.rng.choice(self.deals)[1:]:
            if not board.wins(self.hand):
                break
            board = self.search.careful_turn(board, rival & board.left) or board
        return board
