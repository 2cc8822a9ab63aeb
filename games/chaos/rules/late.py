"""Actions that were chosen in a position which has since changed."""

from collections.abc import Sequence

from core.input_errors import Illegal, gettext_noop
from games.chaos.rules.board import Square
from games.chaos.rules.notation import CONCEDE, PASS, Challenge, Step, TurnUp, parse_action
from games.chaos.rules.state import State
from games.chaos.rules.traces import open_move

_REMOVED = gettext_noop("The piece on %(square)s was removed before your challenge came.")


def check_late(state: State, seat: int, action: str, missed: Sequence[str]) -> None:
    parsed = parse_action(action)
    if isinstance(parsed, Challenge):
        move = open_move(state.last_moves, parsed.square)
        # A move never reopens, so one that is old enough is the very move that the caller saw.
        if move and move.number <= state.actions - len(missed):
            return
        raise Illegal(_what_closed(state, parsed.square, missed), square=parsed.square)
    took_a_turn = isinstance(parsed, Step) or parsed == PASS
    if took_a_turn and missed and isinstance(parse_action(missed[0]), Challenge):
        raise Illegal(gettext_noop("A challenge came first, so your move was not played."))
    raise Illegal(gettext_noop("The match has moved on since you saw it, so that was not played."))


def _what_closed(state: State, square: Square, missed: Sequence[str]) -> str:
    for action in map(parse_action, missed):
        if action == Challenge(square):
            return gettext_noop("The piece on %(square)s has already been challenged.")
        if action == TurnUp(square):
            return gettext_noop(
                "The piece on %(square)s was turned up in a search before your challenge came."
            )
        if isinstance(action, Step) and action.source == square:
            return gettext_noop(
                "The piece on %(square)s was moved again before your challenge came."
            )
        if isinstance(action, Step) and action.target == square:
            if CONCEDE in missed:
                return _REMOVED
            return gettext_noop("No move was open on %(square)s in the position that you saw.")
    if CONCEDE in missed and square not in state.colours:
        return _REMOVED
    if state.ending:
        return gettext_noop("The round ended before your challenge came.")
    return gettext_noop(
        "Your challenge on %(square)s came too late: a side's next turn closes its move."
    )
