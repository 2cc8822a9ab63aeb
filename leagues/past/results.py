"""The result in one player's row."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from core.input_errors import InputError, Malformed, gettext_noop
from leagues.past import numbers
from leagues.past.columns import Columns
from leagues.past.heading_words import Role
from leagues.past.sums import agrees, best_that_count, sum_of
from leagues.rosters.rows import Row


class Totals(StrEnum):
    """Which counts where a total and its row disagree."""

    SHEET = "sheet"
    MATCHDAYS = "matchdays"


@dataclass
class Result:
    row: int
    name: str
    # None is an absence.
    scores: list[Decimal | None] = field(default_factory=list)
    total: Decimal = Decimal(0)
    place: int = 0
    # Why it cannot be stored as it stands.
    fault: Malformed | None = None
    notes: list[InputError] = field(default_factory=list)
    # Whether it has a number such as 1.234, and whether its total is not its row's sum.
    is_ambiguous: bool = False
    disagrees: bool = False


def read_result(
    row: Row, name: str, columns: Columns, mark: str | None, totals: Totals | None
) -> Result:
    result = Result(row.number, name)
    days = [row.cell(n) for n in columns.all_with(Role.MATCHDAY)]
    cell = row.cell(columns.one_with(Role.TOTAL))
    try:
        result.scores = [_points(each, mark, result) for each in days]
        stated = None if days and numbers.is_formula(cell) else _points(cell, mark, result)
        if numbers.is_bracketed(cell):
            raise _unclear_brackets(result, cell)
        counted = _counted(days, result, stated)
        result.total = sum_of(counted) if stated is None else stated
        if days and stated is not None:
            _check_sum(result, counted, mark or ".", totals)
        elif stated is None and not any(score is not None for score in result.scores):
            cause = gettext_noop("Row %(row)s has no points, which counts as 0.")
            result.notes.append(InputError(cause, row=row.number))
    except Malformed as fault:
        result.fault = fault
    return result


def _points(cell: str, mark: str | None, result: Result) -> Decimal | None:
    points = numbers.points_in(cell, mark or ".")
    if points is None and numbers.is_absence(cell):
        return None
    result.is_ambiguous |= numbers.is_ambiguous(cell)
    if cause := _fault_of(cell, points, mark):
        raise Malformed(cause, row=result.row, value=cell, limit=numbers.TOO_MANY_POINTS - 1)
    if points and numbers.is_ambiguous(cell):
        cause = gettext_noop("In row %(row)s, “%(value)s” is read as %(number)s.")
        number = numbers.spelt(points, mark or ".")
        result.notes.append(InputError(cause, row=result.row, value=cell, number=number))
    return points


def _fault_of(cell: str, points: Decimal | None, mark: str | None) -> str:
    if numbers.is_formula(cell):
        return gettext_noop(
            "In row %(row)s, the formula “%(value)s” was saved without its value. Open the file "
            "in a spreadsheet program, and save it again."
        )
    if points is None:
        return gettext_noop(
            "In row %(row)s, “%(value)s” is not a number. Write the points, or a dash for an "
            "absence."
        )
    if numbers.is_ambiguous(cell) and not mark:
        return gettext_noop(
            "In row %(row)s, “%(value)s” could have decimals or be in the thousands. Choose the "
            "decimal mark, or write the number without a separator for thousands."
        )
    if abs(points) >= numbers.TOO_MANY_POINTS:
        return gettext_noop("In row %(row)s, “%(value)s” is beyond the limit of %(limit)s points.")
    return ""


def _counted(days: list[str], result: Result, stated: Decimal | None) -> list[Decimal | None]:
    """Brackets mark a dropped result, or to an accountant a loss. The total shows which."""
    bracketed = [n for n, cell in enumerate(days) if numbers.is_bracketed(cell)]
    kept = [score for n, score in enumerate(result.scores) if n not in bracketed]
    if not bracketed or (stated is not None and agrees(stated, kept)):
        return kept
    losses = [
        -score if score and n in bracketed else score for n, score in enumerate(result.scores)
    ]
    if stated is not None and agrees(stated, losses):
        result.scores = losses
        return losses
    raise _unclear_brackets(result, days[bracketed[0]])


def _unclear_brackets(result: Result, cell: str) -> Malformed:
    return Malformed(
        gettext_noop(
            "In row %(row)s, it is not clear whether “%(value)s” is dropped or negative. Write "
            "it without brackets."
        ),
        row=result.row,
        value=cell,
    )


def _check_sum(
    result: Result, scores: list[Decimal | None], mark: str, totals: Totals | None
) -> None:
    added = sum_of(scores)
    if added == result.total:
        return
    facts: dict[str, str | int] = {
        "row": result.row,
        "name": result.name,
        "total": numbers.spelt(result.total, mark),
        "sum": numbers.spelt(added, mark),
    }
    if agrees(result.total, scores):
        cause = gettext_noop(
            "Row %(row)s (%(name)s) adds up to %(sum)s. Its total of %(total)s is taken, as "
            "rounding explains it."
        )
    elif best := best_that_count(result.total, scores):
        result.disagrees, facts["best"] = True, best
        cause = gettext_noop(
            "Row %(row)s (%(name)s) adds up to %(sum)s, but its total is %(total)s, as if only "
            "the best %(best)s counted."
        )
    else:
        result.disagrees = True
        cause = gettext_noop(
            "Row %(row)s (%(name)s) adds up to %(sum)s, but its total is %(total)s."
        )
    if result.disagrees and not totals:
        raise Malformed(cause, **facts)
    result.notes.append(InputError(cause, **facts))
    if result.disagrees and totals == Totals.MATCHDAYS:
        result.total = added
