"""Taking samples by turns, and the rows of the table that is printed."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import median
from typing import NamedTuple

HEADING = "| Measure | Figure | Against | Baseline | Ratio | Aim |\n|---|---|---|---|---|---|"
#: Of each kind, this many come first and are not counted: they fill caches and pools.
WARM_UP = 10

#: In place of a time that did not come, and of a figure that there was nothing to take from.
NEVER, UNKNOWN = math.inf, math.nan

Step = Callable[[], object]


class Figure(NamedTuple):
    """Half of a row, whose baseline is the same figure of another commit."""

    measure: str
    value: float
    unit: str = ""
    aim: str = ""


class Row(NamedTuple):
    measure: str
    figure: float
    against: str
    baseline: float
    unit: str = ""
    aim: str = ""

    def __str__(self) -> str:
        has_ratio = self.baseline and math.isfinite(self.figure + self.baseline)
        ratio = f"{self.figure / self.baseline:.2f}" if has_ratio else ""
        figure, baseline = self._show(self.figure), self._show(self.baseline)
        return f"| {self.measure} | {figure} | {self.against} | {baseline} | {ratio} | {self.aim} |"

    def _show(self, value: float) -> str:
        if not math.isfinite(value):
            return "never" if value == NEVER else ""
        digits = 0 if isinstance(value, int) or value >= 100 else 2
        return f"{value:,.{digits}f} {self.unit}".strip()


def milliseconds(step: Step) -> float:
    began = time.perf_counter()
    step()
    return (time.perf_counter() - began) * 1000


def medians_by_turns(steps: Mapping[str, Sequence[Step]]) -> dict[str, float]:
    """Take one step of each kind, then the next of each, so that noise hits all kinds alike.

    The order changes each time, since a request pays for what the one before it left undone.
    """
    samples: dict[str, list[float]] = {kind: [] for kind in steps}
    rng = Random(0)
    for turn in zip(*steps.values(), strict=True):
        for kind, step in rng.sample(list(zip(steps, turn, strict=True)), len(turn)):
            samples[kind].append(milliseconds(step))
    return {kind: median(times[WARM_UP:]) for kind, times in samples.items()}


def percentile(samples: Sequence[float], percent: int) -> float:
    """The least sample that this share of them does not exceed."""
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]
