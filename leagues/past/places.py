"""Each player's place: as the sheet gives it, or else by the totals."""

from bisect import bisect_right
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from core.input_errors import InputError, gettext_noop
from leagues.past.results import Result


def places_by(totals: Sequence[Decimal]) -> list[int]:
    """
    >>> places_by([Decimal(points) for points in (5, 9, 5, 1)])
    [2, 1, 2, 4]
    """
    ascending = sorted(totals)
    return [1 + len(totals) - bisect_right(ascending, total) for total in totals]


def are_places(numbers: Sequence[int | None], results: Sequence[Result]) -> bool:
    """Whether numbers follow the totals, unlike those of a list by the alphabet."""
    pairs = zip(numbers, results, strict=True)
    ranked = sorted((number, each.total) for number, each in pairs if number and not each.fault)
    return all(number == 1 for number, _total in ranked[:1]) and all(
        one[1] >= other[1] for one, other in pairwise(ranked)
    )


def give_places(results: Sequence[Result], stated: Sequence[int | None]) -> None:
    """A sheet may leave the place empty for somebody who shares the one above."""
    holders: dict[int, Result] = {}
    by_totals = places_by([result.total for result in results])
    for n, (result, place) in enumerate(zip(results, stated, strict=True)):
        is_level = n > 0 and results[n - 1].total == result.total
        result.place = place or (results[n - 1].place if is_level else by_totals[n])
        holder = holders.setdefault(result.place, result)
        if holder.total != result.total and not (holder.fault or result.fault):
            cause = gettext_noop(
                "Row %(row)s has the same place as row %(other)s, but other points. If the sheet "
                "has several divisions, import one at a time."
            )
            result.notes.append(InputError(cause, row=result.row, other=holder.row))
