"""Actions as text. Each action has exactly one spelling, which `str` gives."""

import re
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from core.input_errors import Malformed, gettext_noop
from games.chaos.rules.board import COORDINATES, Square

PASS: Final = "pass"  # noqa: S105
CONCEDE: Final = "concede"


@dataclass(frozen=True, slots=True)
class Step:
    """A move of one piece, which may be a jump."""

    source: Square
    target: Square

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


@dataclass(frozen=True, slots=True)
class Challenge:
    square: Square

    def __str__(self) -> str:
        return f"?{self.square}"


@dataclass(frozen=True, slots=True)
class TurnUp:
    square: Square

    def __str__(self) -> str:
        return f"!{self.square}"


Action: TypeAlias = Step | Challenge | TurnUp | Literal["pass", "concede"]

_ACTION = re.compile("([a-h][1-8]-|[?!])([a-h][1-8])")


def parse_action(text: str) -> Action:
    """Read an action, or raise `Malformed`.

    >>> parse_action("b1-b2"), parse_action("?b2")
    (Step(source='b1', target='b2'), Challenge(square='b2'))
    """
    if text == PASS:
        return PASS
    if text == CONCEDE:
        return CONCEDE
    match = _ACTION.fullmatch(text)
    if not match:
        raise Malformed(gettext_noop("That is not a Chaos action."))
    head, square = match[1], _square(match[2])
    if head == "?":
        return Challenge(square)
    if head == "!":
        return TurnUp(square)
    return Step(_square(head[:2]), square)


def _square(text: str) -> Square:
    if text not in COORDINATES:
        raise Malformed(gettext_noop("The board has no corner squares."))
    return text
