"""The geometry of a rating's history."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

WIDTH, HEIGHT, MARGIN = 300, 80, 6
#: The room for the labels, left of the line and below it.
AXIS_WIDTH, AXIS_HEIGHT = 40, 18
#: A chart spans at least this much, so that a steady rating looks steady.
LEAST_SPAN = 100


@dataclass(frozen=True)
class Chart:
    numbers: Sequence[int]
    #: How many rated matches came before the first number.
    first: int = 0
    view_box = f"{-AXIS_WIDTH} 0 {WIDTH + AXIS_WIDTH + MARGIN} {HEIGHT + AXIS_HEIGHT}"
    width, height = WIDTH, HEIGHT

    @property
    def lowest(self) -> int:
        return min(self.numbers)

    @property
    def highest(self) -> int:
        return max(self.numbers)

    @property
    def matches(self) -> int:
        return len(self.numbers) - 1

    @property
    def points(self) -> list[tuple[int, int]]:
        return [(self._x(index), self._y(number)) for index, number in enumerate(self.numbers)]

    @property
    def rating_ticks(self) -> list[tuple[int, int]]:
        """Two to four round numbers, each with its height."""
        step = next(step for step in count(50, 50) if self._span < 4 * step)
        low = ceil((self.lowest + self.highest - self._span) / 2 / step) * step
        high = (self.lowest + self.highest + self._span) // 2
        return [(number, self._y(number)) for number in range(low, high + 1, step)]

    @property
    def match_ticks(self) -> list[tuple[int, int]]:
        """The first, middle and last count of matches, each with its place across."""
        indexes = sorted({0, self.matches // 2, self.matches})
        return [(self.first + index, self._x(index)) for index in indexes]

    @property
    def _span(self) -> int:
        return max(self.highest - self.lowest, LEAST_SPAN)

    def _x(self, index: int) -> int:
        return round(MARGIN + index * (WIDTH - 2 * MARGIN) / self.matches)

    def _y(self, number: int) -> int:
        middle = (self.lowest + self.highest) / 2
        return round(HEIGHT / 2 - (number - middle) * (HEIGHT - 2 * MARGIN) / self._span)
