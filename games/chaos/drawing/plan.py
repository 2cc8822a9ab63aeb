"""The board seen from one side. A square is 100 units wide, and the origin is the centre."""

from dataclasses import dataclass
from math import atan2, degrees, dist
from typing import NamedTuple

from games.chaos.rules.board import COORDINATES, Square
from games.chaos.rules.view import View

SIZE = 100
FILES, RANKS = "abcdefgh", "12345678"

#: From the centre to the middle of the rim, which carries the letters and numbers.
RIM = 418

#: How far an arrow keeps from the middle of the square that it points at, to clear the piece.
CLEARANCE = 34


class Point(NamedTuple):
    x: int
    y: int

    @property
    def transform(self) -> str:
        return f"translate({self.x} {self.y})"

    def turned(self, quarters: int) -> "Point":
        """Clockwise about the centre."""
        x, y = self
        return Point(*((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4])


class Arrow(NamedTuple):
    side: int
    transform: str
    path: str


class Edge(NamedTuple):
    """The rim behind a side's start row, and the corner that bears its symbol."""

    side: int
    in_play: bool
    angle: int
    corner: Point
    legend: list[tuple[str, Point]]


@dataclass(frozen=True)
class Plan:
    bottom: int = 0

    @classmethod
    def facing(cls, view: View) -> "Plan":
        """With the first of the viewer's sides at the bottom, for the whole round."""
        return cls(min(view.own_sides, default=0))

    def centre(self, square: Square) -> Point:
        x, y = COORDINATES[square]
        return Point(x * SIZE - 350, 350 - y * SIZE).turned(-self.bottom)

    def quarters(self, side: int) -> int:
        """Where a side sits, clockwise from the bottom."""
        return (side - self.bottom) % 4

    def reading_order(self, square: Square) -> tuple[int, int]:
        x, y = self.centre(square)
        return y, x

    def arrow(self, side: int, source: Square, target: Square) -> Arrow:
        start, end = self.centre(source), self.centre(target)
        angle = round(degrees(atan2(end.y - start.y, end.x - start.x)))
        tip = round(dist(start, end)) - CLEARANCE
        neck = tip - 30
        path = f"M0-6H{neck}V-19L{tip} 0 {neck} 19V6H0A6 6 0 0 1 0-6Z"
        return Arrow(side, f"{start.transform} rotate({angle})", path)

    def edge(self, side: int, *, in_play: bool) -> Edge:
        quarters = self.quarters(side)
        names = (FILES, RANKS[::-1], FILES[::-1], RANKS)[side][1:-1]
        places = [Point(x, RIM).turned(quarters) for x in range(-250, 251, SIZE)]
        corner = Point(-364, 378).turned(quarters)
        return Edge(side, in_play, quarters * 90, corner, list(zip(names, places, strict=True)))
