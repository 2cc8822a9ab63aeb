"""Seeded rounds of careless play, with many bluffs, challenges and searches."""

from functools import cache
from random import Random

from games.chaos.rules import game
from tests.games.chaos.rules.positions import opening


@cache
def playout(players, seed):
    """Every state of one round, and the actions between them."""
    rng = Random(f"{players} {seed}")
    states, actions = [opening(players, first=seed % players)], []
    while (state := states[-1]).turn is not None:
        seat, action = _choose(state, rng)
        actions.append(action)
        states.append(game.apply(state, seat, action))
    return states, actions


def every_state():
    return [state for n in game.PLAYERS for seed in range(3) for state in playout(n, seed)[0]]


def _choose(state, rng):
    seat = rng.choice(game.actors(state))
    challenges = [action for action in game.legal_actions(state, seat) if action[0] == "?"]
    if challenges and rng.random() < 0.05:
        return seat, rng.choice(challenges)
    legal = [action for action in game.legal_actions(state, state.turn) if action[0] != "?"]
    if state.search and rng.random() < 0.6:
        legal = ["concede", *(f"!{square}" for square in state.pieces_of(state.turn))]
    return state.turn, rng.choice(legal)
