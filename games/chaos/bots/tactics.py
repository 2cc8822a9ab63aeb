"""From a memory to an action: racing, bluffing and searching."""

from random import Random

from games.chaos.bots.memory import Memory
from games.chaos.rules import options
from games.chaos.rules.board import (
    COORDINATES,
    FIELD,
    GOAL,
    GOAL_ROWS,
    PROGRESS,
    START_ROWS,
    Side,
    Square,
)
from games.chaos.rules.notation import CONCEDE, PASS, Step, TurnUp
from games.chaos.rules.view import View

#: A piece that is less likely than this to be the side's own is not worth the risk of a challenge.
WORTH_MOVING = 0.25
#: A wrong piece costs one more than conceding would have, and a right one saves one.
WORTH_TURNING_UP = 0.5


def race(view: View, side: Side, memory: Memory, rng: Random) -> str:
    """The move that does most for a piece which the bot takes for the side's own."""
    likeliest = sorted(view.pieces, key=lambda square: -memory.chance(square, side))
    own = {s for s in likeliest[: view.left[side]] if memory.chance(s, side) >= WORTH_MOVING}
    row = GOAL_ROWS[side]
    goals = row.difference(view.pieces) or row.difference(view.arrived)

    def gain(step: Step) -> int:
        return _way(step.source, side, goals) - _way(step.target, side, goals)

    def worth(step: Step) -> float:
        # Others wait for the start row, and pieces that keep together can jump one another.
        urgency = (step.source in START_ROWS[side]) - PROGRESS[side][step.source] / GOAL
        return gain(step) + urgency + 2 * memory.chance(step.source, side) + rng.random()

    steps = [step for step in options.steps(view) if step.source in own]
    # A piece that is walled in goes sideways, to look for a gap or a jump.
    choices = [step for step in steps if gain(step) > 0] or [
        step for step in steps if PROGRESS[side][step.source] < GOAL - 1
    ]
    return str(max(choices, key=worth)) if choices else PASS


def bluff(view: View, side: Side, memory: Memory, rng: Random) -> str | None:
    """Go forward with a rival's piece from beside one's own, where the two are easily confused."""
    own = [s for s in view.pieces if s in FIELD and memory.guesses[s].colour == side]
    steps = [
        step
        for step in options.steps(view)
        if memory.guesses[step.source].colour not in view.own_sides
        and step.target in FIELD
        and PROGRESS[side][step.target] > PROGRESS[side][step.source]
        and any(_steps_apart(step.source, square) == 1 for square in own)
    ]
    return str(rng.choice(steps)) if steps else None


def search(view: View, memory: Memory) -> str:
    """Turn up a piece that is surely one's own, by choice one that cannot score, or concede."""
    own_sides = view.own_sides

    def chance(square: Square) -> float:
        return sum(memory.chance(square, side) for side in own_sides)

    def worth(square: Square) -> float:
        stranded = square in view.arrived and square not in GOAL_ROWS[memory.guesses[square].colour]
        return chance(square) + stranded / 2

    likely = [square for square in options.searchable(view) if chance(square) >= WORTH_TURNING_UP]
    return str(TurnUp(max(likely, key=worth))) if likely else CONCEDE


def _way(square: Square, side: Side, goals: frozenset[Square]) -> int:
    """How many single steps it takes to reach one of the goals, on an empty board."""
    rows = GOAL - PROGRESS[side][square]
    return min((_steps_apart(square, goal) for goal in goals), default=rows)


def _steps_apart(one: Square, other: Square) -> int:
    (x, y), (other_x, other_y) = COORDINATES[one], COORDINATES[other]
    return max(abs(x - other_x), abs(y - other_y))
