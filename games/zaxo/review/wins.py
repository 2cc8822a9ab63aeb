"""Who can win at once, and which actions prevent it.

The rival is whoever the rules give the turn to, after skipping seats and dealing the stock.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import chain

from core.input_errors import Illegal
from games.zaxo.rules import laying, relocations
from games.zaxo.rules.notation import Action, format_action
from games.zaxo.rules.state import Phase, State
from games.zaxo.rules.turns import apply


class Known(StrEnum):
    """What the player's own view told of the win that they left."""

    CERTAIN = "certain"
    #: It took tiles that the rival might hold, and another action was safe against all of those.
    RISK = "risk"
    #: Every action left a win for some of the unseen tiles.
    HIDDEN = "hidden"


def safe_actions(
    before: State, seat: int, actions: Iterable[str], answers: list[str]
) -> Iterator[tuple[str, State]]:
    """The win that answers one action answers most, and trying it costs less than a search."""
    for action in actions:
        state = apply(before, seat, action)
        if state.turn != seat and any(_wins_with(state, answer) for answer in answers):
            continue
        if answer := rivals_win(state, seat):
            answers.append(answer)
        else:
            yield action, state


def is_plain(before: State, after: State, seat: int) -> bool:
    """Whether the seat could work out all that the next to move can do."""
    rivals_with_tiles = sum(bool(hand) for each, hand in enumerate(before.hands) if each != seat)
    return after.phase is Phase.REBUILDING or (rivals_with_tiles <= 1 and not before.stock)


def rivals_win(state: State, seat: int) -> str:
    if state.turn is None or state.turn == seat:
        return ""
    return next(map(format_action, wins_of(state, state.turn)), "")


def wins_of(state: State, seat: int) -> Iterator[Action]:
    """Those with one tile come first."""
    layout, hand, locked = state.layout, state.hands[seat], state.locked
    if state.phase is Phase.LAYING:
        return chain(laying.one_tile_wins(layout, hand), laying.two_tile_wins(layout, hand))
    two_tiles = relocations.two_tile_wins(layout, locked) if state.two_tiles_allowed else ()
    return chain(relocations.one_tile_wins(layout, locked), two_tiles)


def _wins_with(state: State, action: str) -> bool:
    try:
        return state.turn is not None and apply(state, state.turn, action).winner is not None
    except Illegal:
        return False
