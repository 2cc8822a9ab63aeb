"""Tiles and cells in words, for those who cannot see the drawing."""

from functools import lru_cache

from django.utils.translation import get_language, gettext, gettext_lazy

from games.zaxo.rules.tiles import ANY, Face, Pattern

COLOURS = {
    "B": gettext_lazy("blue"),
    "G": gettext_lazy("green"),
    "R": gettext_lazy("red"),
    "Y": gettext_lazy("yellow"),
}

SIDES = (
    gettext_lazy("east"),
    gettext_lazy("south-east"),
    gettext_lazy("south-west"),
    gettext_lazy("west"),
    gettext_lazy("north-west"),
    gettext_lazy("north-east"),
)

# Translators: One line on a tile. The names in braces stand for a colour and two directions.
BEND = gettext_lazy("{colour} {start} to {end}")


def describe_face(face: Face) -> str:
    return _describe_face(face, get_language())


@lru_cache(maxsize=2048)
def _describe_face(face: Face, language: str) -> str:
    """The language is only the cache's key."""
    return ", ".join(
        BEND.format(colour=name, start=SIDES[face.index(colour)], end=SIDES[face.rindex(colour)])
        for colour, name in COLOURS.items()
        if colour in face
    )


def describe_pattern(pattern: Pattern) -> str:
    return _describe_pattern(pattern, get_language())


@lru_cache(maxsize=4096)
def _describe_pattern(pattern: Pattern, language: str) -> str:
    return ", ".join(
        gettext("%(colour)s to the %(side)s") % {"colour": COLOURS[colour], "side": side}
        for side, colour in zip(SIDES, pattern, strict=True)
        if colour != ANY
    )
