"""Positions written down as text."""

from dataclasses import replace

import pytest

from core.input_errors import Illegal
from games.chaos.rules import game
from games.chaos.rules.board import Side


def opening(players=4, first=0):
    return game.start(players=players, first=first, equipment={}, deal={})


def position(*colours, players=4, **fields):
    """The squares of south's pieces, then west's and so on. A star marks one that has arrived."""
    words = [(word, Side(side)) for side, text in enumerate(colours) for word in text.split()]
    return replace(
        opening(players),
        colours={word[:2]: side for word, side in words},
        arrived=frozenset(word[:2] for word, _ in words if word.endswith("*")),
        **fields,
    )


def entries(state, script):
    """Each state that `b1-b2 1?b2 !b1` leads to. A digit names a seat that acts out of turn."""
    for word in script.split():
        seat, action = (int(word[0]), word[1:]) if word[0].isdigit() else (state.turn, word)
        state = game.apply(state, seat, action)
        yield action, state


def play(state, script):
    return [state, *(after for _, after in entries(state, script))][-1]


def refusal(state, script):
    """The sentence that refuses the script's last action."""
    before, _, last = script.rpartition(" ")
    state = play(state, before)
    with pytest.raises(Illegal) as refused:
        play(state, last)
    return str(refused.value)


def targets(state, source):
    actions = game.legal_actions(state, state.turn)
    return " ".join(action[3:] for action in actions if action.startswith(f"{source}-"))
