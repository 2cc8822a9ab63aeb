"""Actions as text. Each action has exactly one spelling."""

import re
from typing import NamedTuple, TypeAlias

from core.input_errors import Malformed, gettext_noop
from games.zaxo.rules.grid import Cell
from games.zaxo.rules.tiles import NAMES, Face


class Placement(NamedTuple):
    """A face laid on a cell. The tile comes from `source`, or else from the hand."""

    face: Face
    cell: Cell
    source: Cell | None = None


#: One placement, or the two of a two-tile finish.
Action: TypeAlias = tuple[Placement, ...]

# No layout can wander as far as 100 cells from its start, so three digits are plenty.
_NUMBER = "(?:0|-?[1-9][0-9]{0,2})"
_CELL = f"{_NUMBER},{_NUMBER}"
_PLACEMENT = re.compile(f"(?:({_CELL})>)?([A-Z]{{6}})@({_CELL})")

NO_ACTION = gettext_noop("That is not a Zaxo action.")


def parse_cell(text: str) -> Cell:
    if not re.fullmatch(_CELL, text):
        raise Malformed(NO_ACTION)
    q, r = text.split(",")
    return int(q), int(r)


def parse_placement(text: str) -> Placement:
    match = _PLACEMENT.fullmatch(text)
    if not match:
        raise Malformed(NO_ACTION)
    source, face, cell = match.groups()
    if face not in NAMES:
        raise Malformed(gettext_noop("There is no such tile."))
    return Placement(face, parse_cell(cell), parse_cell(source) if source else None)


def parse_action(text: str) -> Action:
    """Read an action, or raise `Malformed`.

    >>> parse_action("2,3>GGRRBB@1,-1")
    (Placement(face='GGRRBB', cell=(1, -1), source=(2, 3)),)
    """
    # A third placement stays attached to the second, which then cannot be read.
    return tuple(parse_placement(part) for part in text.split(" ", maxsplit=1))


def format_cell(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def format_placement(placement: Placement) -> str:
    face, cell, source = placement
    lifted = "" if source is None else f"{format_cell(source)}>"
    return f"{lifted}{face}@{format_cell(cell)}"


def format_action(action: Action) -> str:
    """The inverse of `parse_action`.

    >>> format_action((Placement("BBGGRR", (0, 1)), Placement("YYBBGG", (-1, 2))))
    'BBGGRR@0,1 YYBBGG@-1,2'
    """
    return " ".join(map(format_placement, action))
