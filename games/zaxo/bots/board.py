"""A layout of two or more tiles, cut down to what a search needs: its rim and its open lines.

The tests hold it to the rules, which say the same more plainly and far more slowly.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from games.zaxo.bots.bitmasks import IS_OPEN, OFFSETS, SHAPES, TWINS, Box, Tiles, pack
from games.zaxo.rules.grid import OPPOSITE
from games.zaxo.rules.layout import Layout
from games.zaxo.rules.lines import WINNING_LENGTH
from games.zaxo.rules.tiles import Face

#: A cell, the tile that is laid on it, and its face.
Move: TypeAlias = tuple[int, Tiles, Face]
#: The two cells that a winning line lacks, and what each must show on the side that they share.
#: If it lacks only one, both are the same.
Gap: TypeAlias = tuple[int, int, int, int]
#: The cells of a gap that can be closed now, and the tiles that fit each.
Threat: TypeAlias = tuple[int, int, Tiles, Tiles]

_SIDES = {offset: side for side, offset in enumerate(OFFSETS)}
#: By side: from a cell times 8, to the end of a line that leaves it there for an empty cell.
_LEAVING = tuple(offset * 8 + OPPOSITE[side] for side, offset in enumerate(OFFSETS))


@dataclass(slots=True)
class Board:
    """Never changed once it is made."""

    box: Box
    #: The tiles that may still be laid.
    left: Tiles
    #: Of the empty cells that touch a tile.
    patterns: dict[int, int]
    #: From each end of an open line to its other end and its length. An end is `cell * 8 + side`
    #: of the empty cell that the line runs into.
    ends: dict[int, tuple[int, int]]
    #: With those that no tile left fits, since rebuilding brings the others back.
    gaps: list[Gap]
    threats: list[Threat]

    @classmethod
    def of(cls, layout: Layout, box: Box, left: Tiles) -> "Board":
        board = cls(box, left, {}, {}, [], [])
        for cell, face in sorted(layout.items()):
            board = board.after((pack(cell), 0, face))
        return board

    def moves(self, hand: Tiles, cells: Iterable[int] | None = None) -> list[Move]:
        """Every way to lay one tile, or those on some cells of the rim."""
        for kind in self.box.repeated:
            # Keep only the lowest bit, since the others would give the same moves.
            hand &= ~(hand & kind & (hand & kind) - 1)
        patterns, fits, faces = self.patterns, self.box.fits, self.box.faces
        return [
            (cell, tile, face)
            for cell in (patterns if cells is None else cells)
            if fits[patterns[cell]] & hand
            for tile, face in faces[patterns[cell]]
            if tile & hand
        ]

    def playable(self) -> Tiles:
        """The tiles that fit somewhere."""
        tiles, fits = 0, self.box.fits
        for pattern in self.patterns.values():
            tiles |= fits[pattern]
        return tiles

    def wins(self, hand: Tiles) -> bool:
        """Whether this hand has a one-tile win or a two-tile finish."""
        return bool(self.threats and self.threats_of(hand))

    def threats_of(self, hand: Tiles) -> list[Threat]:
        """The threats that this hand can carry out, with only its own tiles."""
        return [
            (one, other, first & hand, second & hand)
            for one, other, first, second in self.threats
            if first & hand
            and second & hand
            and (one == other or ((first | second) & hand).bit_count() > 1)
        ]

    def around(self, threat: Threat) -> set[int]:
        """The cells on which a tile could spoil a threat."""
        cells = {cell + offset for cell in threat[:2] for offset in (0, *OFFSETS)}
        return cells & self.patterns.keys()

    def affected_by(self, cell: int) -> list[int]:
        """The cells of the rim that are beside a tile, or joined to those by a line."""
        beside = [(cell + offset) * 8 + side for offset in OFFSETS for side in range(6)]
        joined = {self.ends[end][0] >> 3 for end in beside if end in self.ends}
        return [other for other in self.patterns if other in joined or other - cell in _SIDES]

    def answers_needed(self) -> int:
        """How many of the threats lie so far apart that no one tile spoils two."""
        count, covered = 0, set[int]()
        for cells in sorted(map(self.around, self.threats_of(self.left)), key=len):
            if covered.isdisjoint(cells):
                count += 1
                covered |= cells
        return count

    def after(self, move: Move) -> "Board":
        cell, tile, face = move
        marks, lines = SHAPES[face]
        patterns, ends = self.patterns.copy(), self.ends.copy()
        pattern = patterns.pop(cell, 0)
        for offset, mark in marks:
            if not pattern & 7:
                patterns[cell + offset] = patterns.get(cell + offset, 0) | mark
            pattern >>= 3
        gaps = [gap for gap in self.gaps if cell != gap[0] and cell != gap[1]]
        here = cell * 8
        for side, other_side, colour in lines:
            start, behind = ends.pop(here + side, (here + _LEAVING[side], 0))
            end, ahead = ends.pop(here + other_side, (here + _LEAVING[other_side], 0))
            if start == here + other_side:
                continue
            length = behind + ahead + 1
            ends[start], ends[end] = (end, length), (start, length)
            one, other = start >> 3, end >> 3
            if one == other:
                if length + 1 >= WINNING_LENGTH:
                    gaps.append((one, one, 0, 0))
            elif (twin := TWINS[patterns[one] * 8 + (start & 7)]) is not None:
                # A second line of this colour may run between the same two cells.
                far_end, rest = ends[one * 8 + twin]
                if far_end >> 3 == other and length + rest + 2 >= WINNING_LENGTH:
                    gaps += _gaps(one, other, range(1, 5))
            elif length + 2 >= WINNING_LENGTH and other - one in _SIDES:
                gaps += _gaps(one, other, (colour,))
        board = Board(self.box, self.left & ~tile, patterns, ends, [], [])
        board._note(gaps)
        return board

    def with_left(self, left: Tiles) -> "Board":
        """The same layout, with other tiles to lay."""
        board = Board(self.box, left, self.patterns, self.ends, [], [])
        board._note(self.gaps)
        return board

    def _note(self, gaps: list[Gap]) -> None:
        patterns, fits, left = self.patterns, self.box.fits, self.left
        for gap in gaps:
            one, other, mark, other_mark = gap
            first, second = fits[patterns[one] | mark], fits[patterns[other] | other_mark]
            if not (first and second):
                continue
            self.gaps.append(gap)
            is_open = IS_OPEN[patterns[one]] or IS_OPEN[patterns[other]]
            if is_open and first & left and second & left:
                self.threats.append((one, other, first & left, second & left))


def _gaps(one: int, other: int, colours: Iterable[int]) -> list[Gap]:
    """Cells that touch must agree on one of these colours."""
    side = _SIDES.get(other - one)
    if side is None:
        return [(one, other, 0, 0)]
    return [(one, other, colour << 3 * side, colour << 3 * OPPOSITE[side]) for colour in colours]
