"""The first phase: tiles go from the hand to the layout."""

from collections.abc import Iterator

from core.input_errors import Illegal, gettext_noop
from games.zaxo.rules import finish
from games.zaxo.rules.layout import Layout, check_fit, faces_matching, lay, openings, pattern_at
from games.zaxo.rules.lines import gaps, wins_at
from games.zaxo.rules.notation import Action, Placement
from games.zaxo.rules.state import Hand
from games.zaxo.rules.tiles import NAMES, Face


def place(layout: Layout, hand: Hand, placement: Placement) -> tuple[Layout, Hand]:
    """Lay one tile from the hand, or raise `Illegal`."""
    face, cell, source = placement
    if source is not None:
        raise Illegal(gettext_noop("No tile may be lifted until rebuilding starts."))
    if NAMES[face] not in hand:
        raise Illegal(gettext_noop("That tile is not in your hand."))
    check_fit(layout, cell, face)
    return lay(layout, cell, face), _without(hand, face)


def play(layout: Layout, hand: Hand, action: Action) -> tuple[Layout, Hand]:
    """Judge a whole action. Gives the layout and the hand after it."""
    first = action[0]
    layout, hand = place(layout, hand, first)
    if len(action) == 2:
        finish.check_first(layout, first.cell)
        layout, hand = place(layout, hand, action[1])
        finish.check_second(layout, first.cell, action[1].cell)
    return layout, hand


def quiet_actions(layout: Layout, hand: Hand) -> Iterator[Action]:
    """The legal actions that do not win."""
    tiles = set(hand)
    for cell, pattern in openings(layout).items():
        if not wins_at(layout, cell):
            for face in faces_matching(pattern, tiles):
                yield (Placement(face, cell),)


def one_tile_wins(layout: Layout, hand: Hand) -> Iterator[Action]:
    for cell, pattern in openings(layout).items():
        if wins_at(layout, cell):
            for face in faces_matching(pattern, hand):
                yield (Placement(face, cell),)


def two_tile_wins(layout: Layout, hand: Hand) -> Iterator[Action]:
    """Every two-tile finish. One that closes two lines comes twice."""
    for cell, pattern in openings(layout).items():
        for gap in gaps(layout, cell, pattern):
            if wins_at(layout, cell):
                break
            for face in faces_matching(gap.pattern, hand):
                wanted = pattern_at(lay(layout, cell, face), gap.second)
                for second_face in faces_matching(wanted, _without(hand, face)):
                    yield Placement(face, cell), Placement(second_face, gap.second)


def _without(hand: Hand, face: Face) -> Hand:
    """Takes out one tile only, since a set may hold several of a kind."""
    index = hand.index(NAMES[face])
    return hand[:index] + hand[index + 1 :]
