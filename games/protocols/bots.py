"""What the rest of the site may ask of a bot."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, TypeAlias


class Level(StrEnum):
    EASY = "easy"
    CASUAL = "casual"
    MEDIUM = "medium"
    STRONG = "strong"
    #: Plays a forfeited seat, in the way that the game's rules lay down. Nobody can choose it.
    STAND_IN = "stand-in"


#: From a seat's views of this round, oldest first, and a seed of its own, to an action.
#: Asked out of turn, a bot may answer None. There is one view for the deal and one for each move.
#: It is sent to a child process, so it must pickle: no lambda and no closure.
Bot: TypeAlias = Callable[[Sequence[Any], int], str | None]
