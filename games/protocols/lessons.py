"""What a lesson is made of. Its sentences are marked templates, translated at the edge."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from core.input_errors import InputError
from games.protocols.rules import Game, State

#: The seat of whoever takes the lesson.
LEARNER = 0


class Missed(InputError):
    """A legal action that is not what the step asks for."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Step(Generic[State]):
    """One task, in a position that is given as a deal and the actions that followed it."""

    title: str
    task: str
    #: What to take away, shown once the goal is reached.
    moral: str
    deal: Mapping[str, Any]
    first: int = LEARNER
    prelude: Sequence[str] = ()
    #: Judges the state after the learner's action, and raises `Missed` if it falls short.
    goal: Callable[[State], None]
    #: One of the actions that reach the goal, for a learner who asks to be shown.
    solution: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson(Generic[State]):
    rules: Game[State, Any]
    players: int
    steps: tuple[Step[State], ...]
    #: What will be different in a match of two against the bot.
    outlook: str

    def position(self, step: Step[State]) -> State:
        """Deal and play up to the step, so that no position can break a rule."""
        rules = self.rules
        state = rules.start(players=self.players, first=step.first, equipment={}, deal=step.deal)
        for action in step.prelude:
            state = rules.apply(state, rules.actors(state)[-1], action)
        return state

    def attempt(self, step: Step[State], action: str) -> State:
        """The state after an action that reaches the goal. Any other raises an `InputError`."""
        state = self.rules.apply(self.position(step), LEARNER, action)
        step.goal(state)
        return state
