"""A challenge, and the search in which its loser pays for it."""

from dataclasses import replace

from core.input_errors import Illegal, gettext_noop
from games.chaos.rules.board import Square, nearest_empty
from games.chaos.rules.state import Cause, Search, Sighting, State
from games.chaos.rules.traces import close_move, lose_sight, open_move


def challenge(state: State, seat: int, square: Square) -> State:
    move = open_move(state.last_moves, square)
    if move is None:
        raise Illegal(gettext_noop("No move is open to challenge on %(square)s."), square=square)
    mover = state.holders[move.side]
    if mover == seat:
        raise Illegal(gettext_noop("You cannot challenge your own move."))
    if not state.pieces_of(seat):
        raise Illegal(gettext_noop("You have no piece left to stake on a challenge."))

    colour = state.colours[square]
    right = colour != move.side
    put_back = None
    if right and square in state.arrived:
        put_back = nearest_empty(square, state.colours)
        state = _take_off(state, square)
        state = replace(state, colours={**state.colours, put_back: colour})
    seen = Sighting(
        state.actions,
        Cause.CHALLENGED,
        seat,
        square,
        colour,
        lies_on=put_back or square,
        mover=move.side,
        put_back=put_back,
    )
    return _go_on(_show(state, seen), Search(mover if right else seat))


def turn_up(state: State, search: Search, square: Square) -> State:
    if square not in state.colours:
        raise Illegal(gettext_noop("There is no piece on %(square)s."), square=square)
    if square in search.turned:
        raise Illegal(gettext_noop("That piece has already been turned up in this search."))
    seat, colour = search.seat, state.colours[square]
    if state.holders[colour] == seat:
        seen = Sighting(state.actions, Cause.REMOVED, seat, square, colour)
        return _go_on(_show(_take_off(state, square), seen), search._replace(owed=search.owed - 1))
    seen = Sighting(state.actions, Cause.TURNED_BACK, seat, square, colour, lies_on=square)
    return _go_on(_show(state, seen), Search(seat, search.owed + 1, (*search.turned, square)))


def concede(state: State, search: Search) -> State:
    home_first = sorted(state.pieces_of(search.seat), key=state.at_home, reverse=True)
    # Listed alphabetically, since the order of taking would tell which of them were at home.
    for square in sorted(home_first[: search.owed + 1]):
        seen = Sighting(state.actions, Cause.CONCEDED, search.seat, square, colour=None)
        state = _show(_take_off(state, square), seen)
    return replace(state, search=None)


def _show(state: State, seen: Sighting) -> State:
    return replace(
        state,
        last_moves=close_move(state.last_moves, seen.square),
        sightings=(*state.sightings, seen),
    )


def _take_off(state: State, square: Square) -> State:
    return replace(
        state,
        colours={other: colour for other, colour in state.colours.items() if other != square},
        arrived=state.arrived - {square},
        sightings=lose_sight(state.sightings, square),
    )


def _go_on(state: State, search: Search) -> State:
    return replace(state, search=search if search.owed and state.pieces_of(search.seat) else None)
