"""Tiles, cells and patterns as integers, for a search that lays thousands of tiles.

A set of tiles is a mask with a bit for each tile in the box, so two of a kind have a bit each.
A pattern has three bits for each side: 0 where no tile touches it, and otherwise the colour.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

from games.zaxo.rules.grid import OPPOSITE, STEPS, Cell
from games.zaxo.rules.tiles import ANY, COLOURS, EXITS, NAMES, Face, Tile, fitting

Tiles: TypeAlias = int
Value = TypeVar("Value")

_ROW = 1024
_CODES = ANY + COLOURS


def pack(cell: Cell) -> int:
    return cell[0] * _ROW + cell[1]


def unpack(cell: int) -> Cell:
    """The inverse of `pack`.

    >>> unpack(pack((-3, -7)))
    (-3, -7)
    """
    q, r = divmod(cell + _ROW // 2, _ROW)
    return q, r - _ROW // 2


#: What to add to a cell to reach its neighbour on each side.
OFFSETS = tuple(map(pack, STEPS))


class Shape(NamedTuple):
    """What laying a face does."""

    #: For each side: the neighbour's offset, and the colour that its pattern gains.
    marks: tuple[tuple[int, int], ...]
    #: For each line: its two sides and its colour.
    lines: tuple[tuple[int, int, int], ...]


def _shape(face: Face) -> Shape:
    colours = [_CODES.index(colour) for colour in face]
    return Shape(
        tuple((OFFSETS[side], colours[side] << 3 * OPPOSITE[side]) for side in range(6)),
        tuple((side, end, colours[side]) for side, end in enumerate(EXITS[face]) if side < end),
    )


SHAPES = {face: _shape(face) for face in NAMES}


class Memo(dict[int, Value]):
    """Works out each entry when it is first read. A hit costs half as much as with `cache`."""

    def __init__(self, work_out: Callable[[int], Value]) -> None:
        self.work_out = work_out

    def __missing__(self, key: int) -> Value:
        self[key] = value = self.work_out(key)
        return value


def _spelt(pattern: int) -> str:
    return "".join(_CODES[pattern >> 3 * side & 7] for side in range(6))


def _twin(key: int) -> int | None:
    colours, side = _spelt(key >> 3), key & 7
    others = [other for other in range(6) if other != side and colours[other] == colours[side]]
    return others[0] if others else None


#: By pattern: whether the cell touches enough tiles to take one.
IS_OPEN = Memo(lambda pattern: _spelt(pattern).count(ANY) <= 4)
#: By `pattern * 8 + side`: another side that asks for the same colour.
TWINS = Memo(_twin)


class Box:
    """The tiles of a round, and which of them fit each pattern."""

    def __init__(self, tile_set: tuple[Tile, ...]) -> None:
        self._bits: dict[Tile, list[Tiles]] = {}
        for index, tile in enumerate(tile_set):
            self._bits.setdefault(tile, []).append(1 << index)
        self.everything: Tiles = (1 << len(tile_set)) - 1
        #: The tiles of each kind that the box holds more than once.
        self.repeated = [sum(bits) for bits in self._bits.values() if len(bits) > 1]
        #: By pattern: each tile and face that may be laid there.
        self.faces = Memo(self._faces)
        #: By pattern: the tiles that may be laid there.
        self.fits = Memo(lambda pattern: sum({tile for tile, _ in self.faces[pattern]}))

    def take(self, tiles: Iterable[Tile], among: Tiles) -> Tiles:
        """A bit for each of these tiles."""
        taken = 0
        for tile in tiles:
            taken |= next(bit for bit in self._bits[tile] if bit & among & ~taken)
        return taken

    def _faces(self, pattern: int) -> list[tuple[Tiles, Face]]:
        if not IS_OPEN[pattern]:
            return []
        return [
            (bit, face)
            for tile, faces in fitting(_spelt(pattern)).items()
            for bit in self._bits.get(tile, ())
            for face in faces
        ]


@lru_cache(maxsize=4)
def box_of(tile_set: tuple[Tile, ...]) -> Box:
    return Box(tile_set)


def each_of(tiles: Tiles) -> list[Tiles]:
    """The single tiles in a set.

    >>> each_of(0b1010)
    [2, 8]
    """
    return [1 << index for index in range(tiles.bit_length()) if tiles >> index & 1]
