"""How each level of bot plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from random import Random

from games.chaos.bots import tactics
from games.chaos.bots.memory import recall
from games.chaos.rules import options
from games.chaos.rules.notation import Challenge
from games.chaos.rules.view import View
from games.protocols.bots import Bot, Level


@dataclass(frozen=True, slots=True, kw_only=True)
class Character:
    """A bot. All levels have the same tactics, and differ in memory and temper."""

    #: About the chance, in each turn, of losing track of a given piece in the field.
    fade: float
    #: The chance of trying a bluff in a turn. Each time that the bot is caught, it halves.
    bluffs: float
    #: How likely a bluff must seem for the bot to challenge it.
    challenges_from: float

    def __call__(self, views: Sequence[View], seed: int) -> str | None:
        view = views[-1]
        open_squares = options.challengeable(view)
        if view.turn != view.seat and not open_squares:
            return None
        memory = recall(views, fade=self.fade, seed=seed)
        if view.searching:
            return tactics.search(view, memory)
        # Each move was judged once, when it was made, so asking again brings no second chance.
        for move in view.last_moves:
            if move.target is None or not move.open or move.target not in open_squares:
                continue
            if memory.suspicions[move.number] >= self.challenges_from:
                return str(Challenge(move.target))
        if view.side is None or not view.to_move:
            return None
        rng = _luck(view, seed)
        daring = rng.random() < self.bluffs / 2**memory.caught
        bluff = tactics.bluff(view, view.side, memory, rng) if daring else None
        return bluff or tactics.race(view, view.side, memory, rng)


easy = Character(fade=0.01, bluffs=0.05, challenges_from=0.6)
casual = Character(fade=0.0062, bluffs=0.045, challenges_from=0.62)
medium = Character(fade=0.003, bluffs=0.04, challenges_from=0.65)
strong = Character(fade=0.0003, bluffs=0.02, challenges_from=0.7)


def stand_in(views: Sequence[View], seed: int) -> str | None:
    """Does what the server does on a time-out, and never challenges."""
    view = views[-1]
    return options.timeout_action(view, _luck(view, seed)) if view.turn == view.seat else None


def _luck(view: View, seed: int) -> Random:
    """Differs from turn to turn and from round to round, even if the seed does not."""
    return Random(f"{seed} {view.holders} {view.actions} {view.pieces}")


LEVELS: dict[Level, Bot] = {
    Level.EASY: easy,
    Level.CASUAL: casual,
    Level.MEDIUM: medium,
    Level.STRONG: strong,
    Level.STAND_IN: stand_in,
}

#: After each move, so that people can follow it and challenge.
PAUSE = timedelta(seconds=2.5)
