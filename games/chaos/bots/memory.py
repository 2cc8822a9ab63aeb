"""What a bot believes lies under each piece.

It is rebuilt from the views on every call. Its slips are drawn from one seeded stream, in the order
of the round, so a later call repeats all the slips of an earlier one.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from games.chaos.rules.board import COORDINATES, FIELD, Side, Square
from games.chaos.rules.state import Cause, LastMove, Sighting
from games.chaos.rules.view import View

#: The odds assumed for a side moving a given piece of another colour, against one of its own.
BLUFF_ODDS = 0.1


class Guess(NamedTuple):
    colour: Side
    #: The chance, as the bot reckons it, that the colour is right.
    sure: float


class Memory:
    def __init__(self, opening: View, *, fade: float, rng: Random) -> None:
        self._own_sides = opening.own_sides
        self._other_colours = len(opening.holders) - 1
        self._fade = fade
        self._rng = rng
        self.guesses = {
            square: Guess(colour, 1.0) for square, colour in (opening.colours or {}).items()
        }
        #: By number, how likely each rival's move seemed to be a bluff when it was made.
        self.suspicions: dict[int, float] = {}
        #: How often a challenge has caught this seat.
        self.caught = 0

    def chance(self, square: Square, colour: Side) -> float:
        guess = self.guesses[square]
        return guess.sure if guess.colour == colour else (1 - guess.sure) / self._other_colours

    def watch(self, view: View) -> None:
        """Take in the one action that led to this view."""
        if view.last_moves and view.last_moves[-1].number == view.actions:
            self._follow(view.last_moves[-1])
            self._let_fade()
        for seen in view.sightings:
            if seen.number == view.actions:
                self._note(seen)

    def _follow(self, move: LastMove) -> None:
        if move.source is None or move.target is None:
            return
        guess = self.guesses[move.source]
        if move.side not in self._own_sides:
            # Most moves are honest, so a move is evidence of the piece's colour: Bayes' rule.
            honest = self.chance(move.source, move.side)
            total = honest + (1 - honest) * BLUFF_ODDS
            self.suspicions[move.number] = 1 - honest / total
            if guess.colour == move.side or honest > guess.sure * BLUFF_ODDS:
                guess = Guess(move.side, honest / total)
            else:
                guess = Guess(guess.colour, guess.sure * BLUFF_ODDS / total)
        del self.guesses[move.source]
        self.guesses[move.target] = guess

    def _note(self, seen: Sighting) -> None:
        del self.guesses[seen.square]
        if seen.lies_on is not None and seen.colour is not None:
            self.guesses[seen.lies_on] = Guess(seen.colour, 1.0)
        if seen.cause is Cause.CHALLENGED and seen.right and seen.mover in self._own_sides:
            self.caught += 1

    def _let_fade(self) -> None:
        """Grow less sure of all in the field, and now and then mix up two neighbours unawares."""
        guesses = self.guesses
        field = [square for square in guesses if square in FIELD]
        for square in field:
            colour, sure = guesses[square]
            guesses[square] = Guess(colour, sure * (1 - self._fade))
        if len(field) > 1 and self._rng.random() < self._fade * len(field) / 2:
            one = field.pop(self._rng.randrange(len(field)))
            other = min(field, key=lambda square: _distance(one, square))
            guesses[one], guesses[other] = guesses[other], guesses[one]


def recall(views: Iterable[View], *, fade: float, seed: int) -> Memory:
    """`fade` is about the chance, in each turn, of losing track of a given piece in the field."""
    opening, *later = views
    memory = Memory(opening, fade=fade, rng=Random(f"{seed} {opening.holders}"))
    for view in later:
        memory.watch(view)
    return memory


def _distance(one: Square, other: Square) -> int:
    (x, y), (other_x, other_y) = COORDINATES[one], COORDINATES[other]
    return abs(x - other_x) + abs(y - other_y)
