"""Tiles, and the faces that they show when turned."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations, permutations
from typing import TypeAlias

#: A tile in one rotation: the colours of sides 0 to 5.
Face: TypeAlias = str
#: A tile, named by its alphabetically first face.
Tile: TypeAlias = str
#: What a cell asks of a face: a colour for each side that touches a tile, `ANY` for the others.
Pattern: TypeAlias = str

COLOURS = "BGRY"
ANY = "."
SET_SIZE = 58


def faces(tile: Face) -> tuple[Face, ...]:
    """The different faces of a tile, each a step further clockwise.

    >>> faces("BGRBGR")
    ('BGRBGR', 'RBGRBG', 'GRBGRB')
    """
    return tuple(dict.fromkeys(tile[-steps:] + tile[:-steps] for steps in range(6)))


#: Every face that can exist, with the name of its tile.
NAMES: Mapping[Face, Tile] = {
    face: min(faces(face))
    for colours in combinations(COLOURS, 3)
    for face in sorted({"".join(sides) for sides in permutations(colours * 2)})
}

#: For each face and side, the side at the other end of its line.
EXITS: Mapping[Face, tuple[int, ...]] = {
    face: tuple(face.index(colour) + face.rindex(colour) - side for side, colour in enumerate(face))
    for face in NAMES
}

_SHOWING = {
    (side, colour): frozenset(face for face in NAMES if face[side] == colour)
    for side in range(6)
    for colour in COLOURS
}

_STANDARD_NAMES = """
    BBGGRR BBGGYY BBGRGR BBGRRG BBGYGY BBGYYG BBRGGR BBRGRG BBRRGG BBRRYY BBRYRY BBRYYR
    BBYGGY BBYGYG BBYRRY BBYRYR BBYYGG BBYYRR BGBGRR BGBGYY BGBRGR BGBRRG BGBYGY BGBYYG
    BGGBRR BGGBYY BGGRBR BGGYBY BGRBGR BGRBRG BGRGBR BGYBGY BGYBYG BGYGBY BRBRGG BRBRYY
    BRBYRY BRBYYR BRRBYY BRRYBY BRYBYR BRYRBY BYBYGG BYBYRR GGRRYY GGRYRY GGRYYR GGYRRY
    GGYRYR GGYYRR GRGRYY GRGYRY GRGYYR GRRGYY GRRYGY GRYGYR GRYRGY GYGYRR
"""
STANDARD_SET: tuple[Tile, ...] = tuple(_STANDARD_NAMES.split())


@lru_cache(maxsize=4096)
def fitting(pattern: Pattern) -> Mapping[Tile, tuple[Face, ...]]:
    """Every tile that can match a pattern, with the faces in which it does.

    >>> fitting("BBG.R.")
    {'BBGGRR': ('BBGGRR',), 'BBGRRG': ('BBGRRG',)}
    >>> fitting("BBB...")
    {}
    """
    demands = [_SHOWING[side, colour] for side, colour in enumerate(pattern) if colour != ANY]
    found: dict[Tile, tuple[Face, ...]] = {}
    for face in sorted(frozenset.intersection(*demands) if demands else NAMES):
        found[NAMES[face]] = (*found.get(NAMES[face], ()), face)
    return found
