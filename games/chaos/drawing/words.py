"""Chaos in words. The board is turned for each viewer, so sides go by colour, not by compass."""

from collections.abc import Sequence

from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from games.chaos.rules.state import Cause, LastMove, Sighting
from games.chaos.rules.view import View

COLOURS = (
    # Translators: Colours go into many sentences unchanged, so use them as nouns.
    gettext_lazy("red"),
    gettext_lazy("yellow"),
    gettext_lazy("green"),
    gettext_lazy("white"),
)

#: Forward on the screen, for a side at the bottom, the left, the top and the right.
DIRECTIONS = (
    pgettext_lazy("direction", "up"),
    pgettext_lazy("direction", "right"),
    pgettext_lazy("direction", "down"),
    pgettext_lazy("direction", "left"),
)


def describe_move(move: LastMove, view: View, names: Sequence[str]) -> str:
    if move.target is None:
        sentence = gettext("%(name)s (%(colour)s) passed.")
    elif move.bluff:
        sentence = gettext("%(name)s (%(colour)s) moved %(source)s to %(target)s: a bluff.")
    else:
        sentence = gettext("%(name)s (%(colour)s) moved %(source)s to %(target)s.")
    return sentence % {
        "name": names[view.holders[move.side]],
        "colour": COLOURS[move.side],
        "source": move.source,
        "target": move.target,
    }


def describe_sightings(sightings: Sequence[Sighting], names: Sequence[str]) -> str:
    """What one action turned up or took off."""
    seen = sightings[0]
    return _sentence(seen) % {
        "name": names[seen.seat],
        "square": ", ".join(each.square for each in sightings),
        "colour": "" if seen.colour is None else COLOURS[seen.colour],
        "back": seen.put_back,
    }


def _sentence(seen: Sighting) -> str:
    match seen.cause:
        case Cause.CHALLENGED if seen.put_back:
            return gettext(
                "%(name)s challenged %(square)s and was right: it is %(colour)s, "
                "and goes back to %(back)s."
            )
        case Cause.CHALLENGED if seen.right:
            return gettext("%(name)s challenged %(square)s and was right: it is %(colour)s.")
        case Cause.CHALLENGED:
            return gettext("%(name)s challenged %(square)s and was wrong: it is %(colour)s.")
        case Cause.TURNED_BACK:
            return gettext("%(name)s turned up %(square)s: it is %(colour)s, so one more is owed.")
        case Cause.REMOVED:
            return gettext("%(name)s turned up %(square)s: it is %(colour)s, and is removed.")
        case Cause.CONCEDED:
            return gettext("%(name)s conceded, and lost %(square)s.")
