"""The all-time table of a series.

Points would be no fair measure: they come easier in a low division, and each sheet from the past
has its own scale. So a season is worth its merit, which depends only on the order of its players.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from leagues.standings.figures import Figure, total


class Line(NamedTuple):
    """How one player finished one season."""

    player: int
    division: int
    place: int
    points: Figure

    @property
    def is_title(self) -> bool:
        return self.division == self.place == 1


class Step(NamedTuple):
    season: int
    line: Line
    merit: int


@dataclass(slots=True)
class Career:
    player: int
    #: Oldest first.
    steps: list[Step] = field(default_factory=list)
    merit: int = 0
    titles: int = 0
    place: int = 0
    shares_place: bool = False

    @property
    def points(self) -> Fraction:
        return total(step.line.points for step in self.steps)


def merits(season: Sequence[Line]) -> list[int]:
    """For each line 1, and 1 more for each player below it, in its division or a lower one.

    >>> merits([Line(1, 1, 1, 0), Line(2, 1, 2, -30), Line(3, 2, 1, 90), Line(4, 2, 1, 90)])
    [4, 3, 1, 1]
    """
    order = sorted((line.division, line.place) for line in season)
    return [1 + len(order) - bisect_right(order, (line.division, line.place)) for line in season]


def all_time(seasons: Mapping[int, Sequence[Line]]) -> list[Career]:
    """From the best: by merit, and then by titles. `seasons` are given oldest first."""
    careers: dict[int, Career] = {}
    for season, lines in seasons.items():
        for line, merit in zip(lines, merits(lines), strict=True):
            if line.player not in careers:
                careers[line.player] = Career(line.player)
            career = careers[line.player]
            career.steps.append(Step(season, line, merit))
            career.merit += merit
            career.titles += line.is_title
    ranked: list[Career] = []
    for _, group in groupby(sorted(careers.values(), key=_order), _order):
        level = list(group)
        for career in level:
            career.place, career.shares_place = len(ranked) + 1, len(level) > 1
        ranked += level
    return ranked


def _order(career: Career) -> tuple[int, int]:
    return -career.merit, -career.titles
