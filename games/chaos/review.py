"""Chaos: bluffs and wrong challenges.

Every piece starts face up and moves in plain sight, so a challenger can always know its colour.
The review says how hard that was: when the piece last showed, and how often it has moved since.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.chaos.rules.state import Cause, Sighting, State
from games.protocols.reviews import Findings, Mark


class Trail(NamedTuple):
    """What it takes to know a piece."""

    seen_on: str
    #: The move that turned it up, or 0 for the opening position.
    seen_at: int = 0
    moved: int = 0


def review(states: Sequence[State]) -> Findings:
    marks: dict[int, Mark] = {}
    trails = {square: Trail(square) for square in states[0].colours}
    for step, (before, after) in enumerate(pairwise(states), start=1):
        for move in after.last_moves:
            if move.number == step and move.source and move.target:
                trail = trails.pop(move.source)
                trails[move.target] = trail._replace(moved=trail.moved + 1)
                if move.bluff:
                    facts = {"colour": int(after.colours[move.target]), "caught": False}
                    seat = after.holders[move.side]
                    marks[step] = Mark(step=step, seat=seat, kind="bluff", facts=facts)
        for seen in after.sightings:
            if seen.number != step:
                continue
            trail = trails.pop(seen.square)
            if seen.lies_on:
                trails[seen.lies_on] = Trail(seen.lies_on, step)
            if seen.right:
                marks[_challenged_move(before, seen)].facts["caught"] = True
            elif seen.cause is Cause.CHALLENGED:
                facts = trail._asdict()
                marks[step] = Mark(step=step, seat=seen.seat, kind="wrong-challenge", facts=facts)
    return Findings(list(marks.values()))


def _challenged_move(before: State, seen: Sighting) -> int:
    return next(move.number for move in before.last_moves if move.side == seen.mover)
