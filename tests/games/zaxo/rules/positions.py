"""Positions for tests: built from a shape, or reached by seeded play."""

from functools import cache
from random import Random

import pytest

from core.input_errors import Illegal
from games.zaxo.rules import game
from games.zaxo.rules.grid import neighbours
from games.zaxo.rules.layout import faces_matching, lay, pattern_at
from games.zaxo.rules.notation import Placement, format_placement
from games.zaxo.rules.state import Phase, State
from games.zaxo.rules.tiles import NAMES, STANDARD_SET

#    A B C     The cells of small loops, in the order in which the line runs.
#     E D
A, B, C, D, E = (0, 0), (1, 0), (2, 0), (1, 1), (0, 1)
THREE, FOUR, FIVE = (A, B, E), (A, B, D, E), (A, B, C, D, E)


def extend(layout, *cells, loops=None):
    """Fill cells with matching tiles, all different. `loops` gives a colour the cells to join."""
    if not cells:
        return layout
    cell, *others = cells
    pattern = list(pattern_at(layout, cell))
    for colour, loop in (loops or {}).items():
        if cell in loop:
            index = loop.index(cell)
            for joined in (loop[index - 1], loop[(index + 1) % len(loop)]):
                pattern[neighbours(cell).index(joined)] = colour
    unused = set(STANDARD_SET) - {NAMES[face] for face in layout.values()}
    for face in faces_matching("".join(pattern), unused):
        if found := extend(lay(layout, cell, face), *others, loops=loops):
            return found
    return None


def red_loop(cells):
    return extend({}, *cells, loops={"R": cells})


def less(layout, *cells):
    return {cell: face for cell, face in layout.items() if cell not in cells}


def put(face, cell, source=None):
    return format_placement(Placement(face, cell, source))


def laying(layout, *hands, stock=()):
    """Seat 0 is to lay. Hands may hold faces in any rotation."""
    sorted_hands = tuple(tuple(sorted(NAMES[face] for face in hand)) for hand in hands)
    return State(layout=layout, hands=sorted_hands, stock=tuple(stock), turn=0)


#: The one tile in hand fits only where it closes a line.
ONLY_A_WIN = laying({A: "RRYBBY", B: "RYGRGY", D: "BBYRYR", E: "RGYYRG"}, ["GBRRGB"], [])


def new_round(players, seed=0, first=0, equipment=None):
    equipment = equipment or {}
    deal = game.deal(equipment, Random(seed))
    return game.start(players=players, first=first, equipment=equipment, deal=deal)


@cache
def quiet_round(players, seed=0):
    """Every state of a round in which nobody wins unless they must."""
    rng = Random(seed)
    states = [new_round(players, seed)]
    while (state := states[-1]).turn is not None:
        states.append(game.apply(state, state.turn, game.timeout_action(state, rng)))
    return states


def running(players, phase: Phase, seed=0):
    states = quiet_round(players, seed)
    return [state for state in states if state.phase is phase and state.turn is not None]


def refusal(state, action, seat=None):
    """The sentence with which an action is refused."""
    seat = state.turn if seat is None else seat
    assert action not in game.legal_actions(state, seat)
    with pytest.raises(Illegal) as caught:
        game.apply(state, seat, action)
    return str(caught.value)


def play(state, action):
    assert action in game.legal_actions(state, state.turn)
    return game.apply(state, state.turn, action)
