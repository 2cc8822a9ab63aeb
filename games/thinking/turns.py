"""All that is slow about a bot's turn: replaying the round, thinking, and judging the answer."""

from collections.abc import Sequence
from typing import NamedTuple

from games.protocols.bots import Bot
from games.protocols.rules import JsonObject
from games.registry import GAMES


class RoundSoFar(NamedTuple):
    """It holds every secret, so a bot is never handed it."""

    game: str
    opening_state: JsonObject
    #: Each move's seat and action.
    moves: Sequence[tuple[int, str]]


def ask_bot(bot: Bot, round_: RoundSoFar, position: int, seed: int) -> str | None:
    """A legal action, or None from a bot that is not to move. Any other answer raises."""
    rules = GAMES[round_.game]
    state = rules.load(round_.opening_state)
    views = [rules.view(state, position)]
    for mover, played in round_.moves:
        state = rules.apply(state, mover, played)
        views.append(rules.view(state, position))
    action = bot(views, seed)
    if action or rules.turn(state) == position:
        rules.apply(state, position, action or "")
    return action or None
