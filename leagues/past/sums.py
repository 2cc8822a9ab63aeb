"""Whether a row's total follows from its matchdays."""

from collections.abc import Iterable
from decimal import Decimal
from itertools import accumulate

Scores = Iterable[Decimal | None]

_QUARTER = Decimal("0.25")


def sum_of(scores: Scores) -> Decimal:
    return sum(filter(None, scores), Decimal(0))


def agrees(total: Decimal, scores: Scores) -> bool:
    """Allows for a sheet that shows rounded figures. Wholes, halves and quarters are exact.

    >>> agrees(Decimal(10), [Decimal("3.33")] * 3), agrees(Decimal(10), [Decimal("3.5")] * 3)
    (True, False)
    """
    played = list(filter(None, scores))
    rounded = [score for score in played if score % _QUARTER]
    if rounded and total % _QUARTER:
        rounded.append(total)
    slack = sum(Decimal(5).scaleb(int(each.as_tuple().exponent) - 1) for each in rounded)
    return abs(total - sum_of(played)) <= slack


def best_that_count(total: Decimal, scores: Scores) -> int | None:
    """How many of the best results make the total, in a club that drops the others.

    >>> best_that_count(Decimal(12), [Decimal(5), Decimal(1), None, Decimal(7)])
    2
    """
    best = sorted((score for score in scores if score is not None), reverse=True)
    counts = enumerate(accumulate(best), 1)
    return next((n for n, reached in counts if n > 1 and reached == total), None)
