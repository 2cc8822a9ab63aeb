"""Guesses at the other hands."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from games.zaxo.bots.bitmasks import Box, Tiles, each_of
from games.zaxo.bots.board import Board
from games.zaxo.rules.view import View

#: Seats are skipped mostly near the end, so older views would cost time and tell little.
VIEWS_RECALLED = 16


def lacking(views: Sequence[View], box: Box) -> list[Tiles]:
    """For each seat, the tiles that it cannot hold, since it was skipped when they fitted."""
    players = len(views[-1].hand_sizes)
    lacks = [0] * players
    recalled = range(max(len(views) - VIEWS_RECALLED, 0), len(views))
    for before, view in pairwise(views[index] for index in recalled):
        if view.stock_just_dealt:
            lacks = [0] * players
        if before.turn is None or view.turn is None:
            continue
        for step in range(1, (view.turn - before.turn - 1) % players + 1):
            lacks[(before.turn + step) % players] |= Board.of(view.layout, box, 0).playable()
    return lacks


class Dealer:
    """Deals the unseen tiles in ways that agree with what the seat to move has seen."""

    def __init__(self, views: Sequence[View], board: Board, hand: Tiles) -> None:
        view = views[-1]
        players, lacks = len(view.hand_sizes), lacking(views, board.box)
        seats = [((view.seat or 0) + step) % players for step in range(players)]
        self.hand = hand
        self.unseen = each_of(board.left & ~hand)
        # Those with least choice are served first.
        self.wants = sorted(
            ((step, view.hand_sizes[seat], lacks[seat]) for step, seat in enumerate(seats) if step),
            key=lambda want: -(want[2] & board.left).bit_count(),
        )

    def deal(self, rng: Random) -> list[Tiles]:
        """The hands in turn order, starting with the seat's own. What remains is the stock."""
        hands = [self.hand] * (len(self.wants) + 1)
        tiles = sorted(self.unseen, key=lambda _: rng.random())
        for step, size, lacks in self.wants:
            if lacks:
                tiles.sort(key=lambda tile: bool(tile & lacks))
            hands[step], tiles = sum(tiles[:size]), tiles[size:]
            if lacks:
                rng.shuffle(tiles)
        return hands
