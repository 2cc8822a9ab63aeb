"""Play on from a move, with careful rivals, to see what it is worth."""

from games.zaxo.bots.bitmasks import Tiles, each_of
from games.zaxo.bots.board import Board
from games.zaxo.bots.head_start import worth_of_first_turn
from games.zaxo.bots.search import Search

TO_THE_END = 1000


def play_out(search: Search, board: Board, hands: list[Tiles], turns: int) -> float:
    """The worth to seat 0, which has just laid, of up to so many more turns. A win is worth 1."""
    players, hands = len(hands), hands.copy()
    seat = last_to_lay = 0
    for _ in range(turns):
        seat = (seat + 1) % players
        hand = hands[seat] & board.left
        if board.wins(hand):
            return _worth(seat, players)
        if after := search.careful_turn(board, hand):
            board, last_to_lay = after, seat
        elif seat == last_to_lay:
            stock = each_of(board.left & ~sum(hands))
            if not stock:
                return worth_of_first_turn(board) * _worth((seat + 1) % players, players)
            for step, tile in enumerate(stock, start=1):
                hands[(seat + step) % players] |= tile
    return 0


def _worth(winner: int, players: int) -> float:
    return 1 if winner == 0 else -1 / (players - 1)
