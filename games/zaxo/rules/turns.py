"""The course of a round: one action is judged, and the turn passes on."""

from dataclasses import replace

from core.input_errors import Illegal, gettext_noop
from games.zaxo.rules import laying, rebuilding, relocations
from games.zaxo.rules.layout import faces_matching, openings
from games.zaxo.rules.lines import winning_lines
from games.zaxo.rules.notation import Action, parse_action
from games.zaxo.rules.state import REBUILDING_TURNS, Ending, LastMove, Phase, State


def apply(state: State, seat: int, action: str) -> State:
    placements = parse_action(action)
    if state.turn is None:
        raise Illegal(gettext_noop("The round is over."))
    if seat != state.turn:
        raise Illegal(gettext_noop("It is not your turn."))
    if state.phase is Phase.LAYING:
        state = _lay(state, seat, placements)
    else:
        state = _rebuild(state, placements)
    state = _noted(state, seat, placements)
    if winning_lines(state.layout, placements[-1].cell):
        return _ended(state, Ending.CLOSED_LINE)
    return offer_turn(state, (seat + 1) % len(state.hands))


def offer_turn(state: State, seat: int) -> State:
    """Give the turn to this seat, or to whoever plays in its place, changing phase if need be."""
    if state.phase is Phase.REBUILDING:
        if state.rebuilding_turns >= REBUILDING_TURNS:
            return _ended(state, Ending.TURN_LIMIT)
        if not relocations.any_action(
            state.layout, state.locked, two_tiles=state.two_tiles_allowed
        ):
            return _ended(state, Ending.NO_ACTION)
        return replace(state, turn=seat)
    patterns = openings(state.layout).values()
    for candidate in _in_turn_order(state, seat):
        if any(faces_matching(pattern, state.hands[candidate]) for pattern in patterns):
            return replace(state, turn=candidate)
    if state.stock:
        return offer_turn(_deal_stock(state, seat), seat)
    return offer_turn(replace(state, phase=Phase.REBUILDING), seat)


def _lay(state: State, seat: int, action: Action) -> State:
    hands = list(state.hands)
    layout, hands[seat] = laying.play(state.layout, hands[seat], action)
    return replace(state, layout=layout, hands=tuple(hands))


def _rebuild(state: State, action: Action) -> State:
    if len(action) == 2 and not state.two_tiles_allowed:
        raise Illegal(
            gettext_noop("Two tiles may be moved only once everyone has had a rebuilding turn.")
        )
    layout, jokers = rebuilding.play(state.layout, state.locked, action)
    return replace(state, layout=layout, jokers=jokers, rebuilding_turns=state.rebuilding_turns + 1)


def _noted(state: State, seat: int, action: Action) -> State:
    move = LastMove(
        seat,
        laid=tuple(placement.cell for placement in action),
        lifted=tuple(placement.source for placement in action if placement.source is not None),
    )
    others = (earlier for earlier in state.last_moves if earlier.seat != seat)
    return replace(state, last_moves=(*others, move), stock_just_dealt=False)


def _ended(state: State, ending: Ending) -> State:
    return replace(state, turn=None, ending=ending)


def _in_turn_order(state: State, seat: int) -> list[int]:
    players = len(state.hands)
    return [(seat + step) % players for step in range(players)]


def _deal_stock(state: State, seat: int) -> State:
    hands = list(state.hands)
    # The stock is what the deal could not share out, so it is gone before the last seat.
    for receiver, tile in zip(_in_turn_order(state, seat), state.stock, strict=False):
        hands[receiver] = tuple(sorted((*hands[receiver], tile)))
    return replace(state, hands=tuple(hands), stock=(), stock_just_dealt=True)
