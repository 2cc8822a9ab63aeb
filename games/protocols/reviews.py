"""What the rest of the site may ask of a game's reviewer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from games.protocols.rules import JsonObject


@dataclass(frozen=True, kw_only=True)
class Mark:
    """What a review says of one move. The game's templates make the sentences."""

    #: Moves count from 1 within a round.
    step: int
    seat: int
    kind: str
    #: An action that the seat should have chosen instead.
    better: str = ""
    #: The other seat concerned, and an action with which it would have won, if it was left one.
    rival: int | None = None
    answer: str = ""
    facts: JsonObject = field(default_factory=dict)

    @property
    def is_missed_win(self) -> bool:
        """`better` would have won the round at once, so a reader can be asked to find it."""
        return self.kind == "missed-win"


class Findings(NamedTuple):
    #: In the order of play, and at most one for a move.
    marks: list[Mark]
    #: False if the reviewer reached its limit of work, and so left some moves unjudged.
    complete: bool = True


#: Gets the state at the deal and after each move.
Reviewer: TypeAlias = Callable[[Sequence[Any]], Findings]
