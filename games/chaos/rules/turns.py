"""The course of a round: one action is judged, and the turn passes on."""

from dataclasses import replace

from core.input_errors import Illegal, gettext_noop
from games.chaos.rules import challenges, moving
from games.chaos.rules.board import SIDES
from games.chaos.rules.notation import CONCEDE, Action, Challenge, Step, TurnUp, parse_action
from games.chaos.rules.state import MAX_IDLE_TURNS, MAX_TURNS, Ending, Search, Sighting, State


def apply(state: State, seat: int, action: str) -> State:
    parsed, side = parse_action(action), state.side
    if side is None:
        raise Illegal(gettext_noop("The round is over."))
    state = replace(state, actions=state.actions + 1)
    if state.search:
        return _offer_turn(_search(state, state.search, seat, parsed), side)
    if isinstance(parsed, Challenge):
        return _offer_turn(challenges.challenge(state, seat, parsed.square), side)
    if isinstance(parsed, TurnUp) or parsed == CONCEDE:
        raise Illegal(gettext_noop("No search is under way."))
    if seat != state.turn:
        raise Illegal(gettext_noop("It is not your turn."))
    if isinstance(parsed, Step):
        return _offer_turn(moving.move(state, side, parsed), side + 1)
    return _offer_turn(moving.pass_turn(state, side), side + 1)


def _search(state: State, search: Search, seat: int, action: Action) -> State:
    if seat != search.seat:
        raise Illegal(gettext_noop("A challenge came first. Wait until its search is over."))
    if isinstance(action, TurnUp):
        return challenges.turn_up(state, search, action.square)
    if action == CONCEDE:
        return challenges.concede(state, search)
    raise Illegal(gettext_noop("You lost a challenge, so first turn up a piece or concede."))


def _offer_turn(state: State, side: int) -> State:
    """Unless a search goes on: end the round, or find the first side from here that may move."""
    if state.search:
        return state
    if ending := _ending(state):
        closed = tuple(move._replace(open=False) for move in state.last_moves)
        return replace(state, side=None, ending=ending, last_moves=closed)
    sides, skipped = SIDES[: len(state.holders)], state.skipped
    # If all were skipped, every piece would have arrived.
    following = next(each for each in sides[side:] + sides[:side] if each not in skipped)
    return replace(state, side=following, sightings=_still_shown(state))


def _ending(state: State) -> Ending | None:
    if len(state.arrived) == len(state.colours):
        return Ending.ALL_ARRIVED
    if state.idle_turns >= MAX_IDLE_TURNS:
        return Ending.STANDSTILL
    return Ending.TURN_LIMIT if state.turns >= MAX_TURNS else None


def _still_shown(state: State) -> tuple[Sighting, ...]:
    if not state.sightings:
        return ()
    since = min(map(state.last_turn, state.holders))
    return tuple(seen for seen in state.sightings if seen.number > since)
