"""The pauses of `static/js/backoff.js`."""

from math import inf
from random import uniform
from time import monotonic

from benchmarks.loads.browser import Answer

# In seconds.
FIRST_PAUSE = 1
LONGEST_PAUSE = 8


def jittered(pause: float) -> float:
    return uniform(pause, 2 * pause)


class Backoff:
    def __init__(self, limit: float = inf) -> None:
        self.limit, self.failures, self.ends_at = limit, 0, 0.0

    @property
    def left(self) -> float:
        return max(0, self.ends_at - monotonic())

    def fail(self, asked: float = 0) -> None:
        doubled = min(FIRST_PAUSE * 2**self.failures, LONGEST_PAUSE)
        self.failures += 1
        self.ends_at = monotonic() + jittered(min(max(asked, doubled), self.limit / 2))

    def reset(self) -> None:
        self.failures, self.ends_at = 0, 0

    def note(self, answer: Answer) -> bool:
        if answer.failed:
            self.fail(float(answer.headers.get("retry-after", 0)))
        else:
            self.reset()
        return answer.failed
