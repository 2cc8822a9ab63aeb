"""The name that others see: what it may contain, and those of nameless and deleted players."""

import random
import re
import unicodedata
from functools import cache

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core.languages import in_every_language

MAX_NAME_LENGTH = 40
#: Stored in place of a deleted account's name, in whichever language the site then has.
DELETED_PLAYER = gettext_lazy("Deleted player")

# Controls, lone surrogates, and line and paragraph separators. Format characters as a whole stay
# allowed, since Persian, Indic scripts and emoji need their joiners.
_REFUSED_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
# These would reorder the text that follows a name.
_REFUSED_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode files the Hangul fillers under letters and the empty Braille cell under symbols.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def validate_name(name: str) -> None:
    if any(map(_is_control, name)):
        raise ValidationError(
            _("A name cannot contain line breaks, control characters or direction overrides."),
            code="control",
        )
    if not any(map(_is_visible, name)):
        raise ValidationError(_("A name needs at least one visible character."), code="invisible")


def plain_line(text: str) -> str:
    """The text on one line and without controls. Empty if nothing of it could be seen."""
    line = " ".join("".join(" " if _is_control(one) else one for one in text).split())
    return line if any(map(_is_visible, line)) else ""


def shown_name(stored: str) -> str:
    """A stored name for the present reader. It changes only a deleted player's, numbered or not."""
    found = _deleted_player().fullmatch(stored)
    return f"{DELETED_PLAYER}{found['number']}" if found else stored


@cache
def _deleted_player() -> re.Pattern[str]:
    wordings = "|".join(map(re.escape, in_every_language(DELETED_PLAYER)))
    return re.compile(rf"(?:{wordings})(?P<number>| \(\d+\))")


def generate_name(source: random.Random | None = None) -> str:
    source = source or random.Random()
    # Translators: half of a guest's name, as in "Merry Otter". Each must suit every animal.
    adjectives = [
        *(_("Bold"), _("Bright"), _("Calm"), _("Clever"), _("Cosy"), _("Curious")),
        *(_("Dapper"), _("Gentle"), _("Jolly"), _("Keen"), _("Lucky"), _("Merry")),
        *(_("Nimble"), _("Patient"), _("Plucky"), _("Sunny"), _("Swift"), _("Wise")),
    ]
    # Translators: half of a guest's name. Feel free to pick animals of one grammatical gender.
    animals = [
        *(_("Badger"), _("Bear"), _("Beaver"), _("Crane"), _("Falcon"), _("Finch")),
        *(_("Fox"), _("Hare"), _("Hedgehog"), _("Heron"), _("Ibex"), _("Lynx")),
        *(_("Marten"), _("Otter"), _("Raven"), _("Sparrow"), _("Stork"), _("Swan")),
    ]
    return _("%(adjective)s %(animal)s") % {
        "adjective": source.choice(adjectives),
        "animal": source.choice(animals),
    }


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in _REFUSED_CATEGORIES
        or unicodedata.bidirectional(character) in _REFUSED_DIRECTIONS
    )


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    # An unassigned code point is most likely an emoji that is newer than this Python.
    return (category[0] in "LNPS" or category == "Cn") and character not in _BLANKS
