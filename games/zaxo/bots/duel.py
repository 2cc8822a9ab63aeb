"""How the strong bot lays against one rival, whose hand is all the tiles that it has not seen."""

from games.zaxo.bots.bitmasks import Tiles
from games.zaxo.bots.board import Board, Move
from games.zaxo.bots.choices import options_of, ranked
from games.zaxo.bots.playouts import TO_THE_END, play_out
from games.zaxo.bots.search import Search

#: Budgets, in tiles laid in thought.
WORK_TO_ATTACK = 12_000
WORK_TO_COMPARE = 12_000
WORK_TO_DEFEND = 16_000
#: With this many tiles left, moves are judged by playing to the end of the laying.
ENDGAME = 10


def best_move(search: Search, board: Board, hand: Tiles) -> Move:
    """Win by force. Failing that, leave the most replies that lose, and no win by force."""
    if move := search.forced_win(board, hand, depth=8, work=WORK_TO_ATTACK):
        return move
    rival = board.left & ~hand
    options = options_of(search, board, hand)
    safe = [option for option in options if not option.board.wins(rival)]

    def trial(after: Board) -> float:
        if board.left.bit_count() <= ENDGAME:
            return play_out(search, after, [hand, rival], TO_THE_END)
        then = search.careful_turn(after, rival) or after
        return bool(then.wins(hand) or search.forced_win(then, hand, depth=2, work=200))

    order = ranked(search, safe, trial, work=WORK_TO_COMPARE)
    limit = search.work + WORK_TO_DEFEND
    for option in order:
        if search.work > limit:
            return option.move
        if not search.forced_win(option.board, rival, depth=6, work=WORK_TO_DEFEND // 4):
            return option.move
    return (order or options)[0].move
