"""Zaxo in four steps, all about one red line: lay, bend it away, close it, finish with two."""

from collections.abc import Sequence

from core.input_errors import gettext_noop
from games.protocols.lessons import Lesson, Missed, Step
from games.protocols.rules import JsonObject
from games.zaxo.rules import game
from games.zaxo.rules.grid import ORIGIN
from games.zaxo.rules.layout import openings
from games.zaxo.rules.lines import gaps, trace, wins_at
from games.zaxo.rules.notation import parse_placement
from games.zaxo.rules.state import State
from games.zaxo.rules.tiles import NAMES, SET_SIZE, STANDARD_SET, Tile

#: A full table, since it has the smallest hands to search through.
PLAYERS = 6
HAND_SIZE = SET_SIZE // PLAYERS

#: Five tiles that close a red line, in the order in which they can be laid.
LOOP = ("RRYBBY@0,0", "RYGRGY@1,0", "RBBGRG@0,1", "BYBRYR@1,1", "BYRRBY@2,0")
#: These fill up the learner's hand. None has the tight red bend that the loop needs last.
SPARES = ("BRBRYY", "BBGGYY", "GRGRYY", "BGRBGR", "BRBYRY", "BRYBYR", "BGBGYY", "BBRGRG", "BGYBGY")


def _tile(placement: str) -> Tile:
    return NAMES[parse_placement(placement).face]


def _deal(*, laid: Sequence[str], held: Sequence[str] = ()) -> JsonObject:
    """A deal in which the seats just before the learner each have one of the tiles to be laid."""
    hand = [*map(_tile, held), *SPARES][:HAND_SIZE]
    theirs = [_tile(placement) for placement in laid]
    deal = hand + [tile for tile in STANDARD_SET if tile not in hand + theirs]
    for seat, tile in enumerate(theirs, start=PLAYERS - len(theirs)):
        deal.insert(seat * HAND_SIZE, tile)
    return {"deal": deal}


def _laid(state: State) -> None:
    """Every tile that the rules let pass will do."""


def _bent_away(state: State) -> None:
    layout = state.layout
    red, cells = trace(layout, ORIGIN, "R"), openings(layout)
    if state.last_moves[-1].laid[0] not in red.cells:
        raise Missed(
            gettext_noop("That fits, but leaves red as it is. Try the cell at the lower right.")
        )
    if any(wins_at(layout, cell) for cell in cells):
        raise Missed(
            gettext_noop("Careful: one more tile would then close the line. Lead red downwards.")
        )
    finishes = (gap for cell, pattern in cells.items() for gap in gaps(layout, cell, pattern))
    if any(set(gap.cells) == set(red.cells) for gap in finishes):
        raise Missed(
            gettext_noop("Nearly! Two tiles could still join the red ends. Lead red downwards.")
        )


def _closed(state: State) -> None:
    if state.winner is None:
        raise Missed(
            gettext_noop("That fits, but closes nothing. Pick the cell between the two red ends.")
        )


def _closed_with_two(state: State) -> None:
    if state.winner is None:
        raise Missed(
            gettext_noop(
                "One tile would end your turn. At the lower right, lead red up towards its "
                "other end, then press “Try two tiles”."
            )
        )


LESSON = Lesson(
    rules=game,
    players=PLAYERS,
    steps=(
        Step(
            title=gettext_noop("Lay a tile"),
            task=gettext_noop(
                "A new tile must touch two others and continue their colours. "
                "Pick an empty cell, then a lit tile from your hand, and lay it."
            ),
            moral=gettext_noop(
                "That is a whole turn. The colours belong to nobody: whoever closes any line "
                "into a loop through five or more tiles wins the round."
            ),
            deal=_deal(laid=LOOP[:2]),
            first=PLAYERS - 2,
            prelude=LOOP[:2],
            goal=_laid,
            solution="BBRGRG@0,1",
        ),
        Step(
            title=gettext_noop("Bend a line away"),
            task=gettext_noop(
                "The red line is curling into a loop that the next player might close. "
                "Lay a tile that leads its lower end away from the other."
            ),
            moral=gettext_noop(
                "The red ends now point apart. Before each tile, ask what the next player "
                "could make of it."
            ),
            deal=_deal(laid=LOOP[:3], held=LOOP[3:4]),
            first=PLAYERS - 3,
            prelude=LOOP[:3],
            goal=_bent_away,
            solution="BRBRYY@1,1",
        ),
        Step(
            title=gettext_noop("Close a line"),
            task=gettext_noop(
                "This time somebody has bent red the wrong way. It runs through four tiles, "
                "and both ends lead to one cell. Close the loop!"
            ),
            moral=gettext_noop(
                "A loop through five tiles wins the round, no matter who laid the other four. "
                "A shorter loop counts for nothing."
            ),
            deal=_deal(laid=LOOP[:4], held=LOOP[4:]),
            first=PLAYERS - 4,
            prelude=LOOP[:4],
            goal=_closed,
            solution=LOOP[4],
        ),
        Step(
            title=gettext_noop("Finish with two"),
            task=gettext_noop(
                "You may lay two tiles at once if they win. Place one that bends red towards "
                "its other end, press “Try two tiles”, and close the loop."
            ),
            moral=gettext_noop(
                "The board never points out a two-tile finish, but trying one costs nothing."
            ),
            deal=_deal(laid=LOOP[:3], held=LOOP[3:]),
            first=PLAYERS - 3,
            prelude=LOOP[:3],
            goal=_closed_with_two,
            solution=" ".join(LOOP[3:]),
        ),
    ),
    outlook=gettext_noop(
        "You are ready to play. If the tiles run out, you go on by moving those on the table."
    ),
)
