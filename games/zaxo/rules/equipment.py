"""Tile sets other than the standard one: the operator's file, and the `tiles` of a record."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from core.input_errors import Malformed, gettext_noop
from games.protocols.rules import JsonObject
from games.zaxo.rules.tiles import COLOURS, NAMES, SET_SIZE, STANDARD_SET, Tile

MAX_FILE_CHARACTERS = 100_000
_MAX_QUOTED_CHARACTERS = 20

# Quotes cover JSON and spreadsheets alike. U+FEFF is a byte order mark that was decoded as text.
_WORD = re.compile(r"""[^\s,;"'\[\]\ufeff]+""")


def read_equipment(text: str) -> JsonObject:
    """Read a tile file. The same tile may be listed more than once.

    >>> read_equipment("ggrrbb, " * 58)["tiles"][:2]
    ['BBGGRR', 'BBGGRR']
    """
    if len(text) > MAX_FILE_CHARACTERS:
        raise Malformed(
            gettext_noop("A tile file may have at most %(limit)s characters."),
            limit=MAX_FILE_CHARACTERS,
        )
    tiles = [_read_tile(word, line) for line, word in _words(text)]
    _check_size(tiles)
    return {"tiles": sorted(tiles)}


def tile_set(equipment: Mapping[str, Any]) -> list[Tile]:
    """The sorted names of the tiles that a match is played with."""
    listed = equipment.get("tiles", list(STANDARD_SET))
    if not isinstance(listed, list):
        raise Malformed(gettext_noop('"tiles" must be a list of tile names.'))
    for number, face in enumerate(listed, start=1):
        if not isinstance(face, str) or face not in NAMES:
            raise Malformed(gettext_noop('Entry %(number)s of "tiles" is no tile.'), number=number)
    _check_size(listed)
    return sorted(NAMES[face] for face in listed)


def _words(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), start=1):
        for word in _WORD.findall(line.partition("#")[0]):
            yield number, word


def _read_tile(word: str, line: int) -> Tile:
    face = word.upper()
    if face in NAMES:
        return NAMES[face]
    if len(word) != 6:
        cause = gettext_noop("Line %(line)s: %(word)s is no tile, which has six letters.")
    elif not set(face) <= set(COLOURS):
        cause = gettext_noop("Line %(line)s: %(word)s has a colour other than B, G, R and Y.")
    else:
        cause = gettext_noop("Line %(line)s: %(word)s must have three colours, each on two sides.")
    # Escaped, so that an invisible character shows and a control character does nothing.
    raise Malformed(cause, line=line, word=json.dumps(word[:_MAX_QUOTED_CHARACTERS]))


def _check_size(tiles: list[Tile]) -> None:
    if len(tiles) != SET_SIZE:
        raise Malformed(
            gettext_noop("A set has %(size)s tiles without the jokers, but this has %(count)s."),
            size=SET_SIZE,
            count=len(tiles),
        )
