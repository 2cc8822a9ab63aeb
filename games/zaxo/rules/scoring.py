"""What a round is worth."""

from collections.abc import Sequence

from core.input_errors import Illegal, gettext_noop
from games.zaxo.rules.dealing import PLAYERS_WITH_A_STOCK
from games.zaxo.rules.state import Phase, State
from games.zaxo.rules.tiles import SET_SIZE

WIN_WHILE_LAYING = 30
WIN_WHILE_REBUILDING = 20
COST_OF_A_TILE_IN_HAND = 2
COST_OF_A_JOKER = 5
JOKERS = 2


def scores(state: State) -> tuple[int, ...]:
    """Each seat's points. Without a winner, nobody has any."""
    points = [0] * len(state.hands)
    if state.winner is None:
        return tuple(points)
    if state.phase is Phase.LAYING:
        points = [-COST_OF_A_TILE_IN_HAND * len(hand) for hand in state.hands]
        points[state.winner] = WIN_WHILE_LAYING
    else:
        points[state.winner] = WIN_WHILE_REBUILDING - COST_OF_A_JOKER * len(state.jokers)
    return tuple(points)


def check_scores(points: Sequence[int]) -> None:
    *others, best = sorted(points)
    rebuilding = [WIN_WHILE_REBUILDING - COST_OF_A_JOKER * jokers for jokers in range(JOKERS + 1)]
    if any(other > 0 for other in others):
        raise Illegal(gettext_noop("Only the winner of a round scores above zero."))
    if best == WIN_WHILE_LAYING:
        _check_losses(others, largest_hand=SET_SIZE // len(points))
    elif best not in [0, *rebuilding] or (best == 0 and any(others)):
        raise Illegal(
            gettext_noop("The winner scores 30, or 20, 15 or 10 when rebuilding. A draw is all 0.")
        )
    elif any(others):
        raise Illegal(gettext_noop("After a win while rebuilding, the others score 0."))


def _check_losses(losses: Sequence[int], *, largest_hand: int) -> None:
    # A seat that never got to lay can still take a tile from the stock.
    has_stock = len(losses) + 1 >= PLAYERS_WITH_A_STOCK
    lowest = -COST_OF_A_TILE_IN_HAND * (largest_hand + has_stock)
    for loss in losses:
        if loss % COST_OF_A_TILE_IN_HAND or loss < lowest:
            raise Illegal(
                gettext_noop(
                    "%(score)s is not possible: a tile in hand costs 2, down to %(lowest)s."
                ),
                score=loss,
                lowest=lowest,
            )
