"""The rows above the people that have no known heading: a title, a poll's dates, unknown words."""

import re
from collections.abc import Callable, Sequence

from leagues.rosters.cells import is_placeholder, is_vote, mostly, tells_time
from leagues.rosters.rows import HEAD_ROWS, Row

# Further down, these are surnames.
_TITLE = re.compile(r"\b(liste?|roster)$", re.IGNORECASE)
_LABEL = re.compile(r"[^\d.@]+")


def count_preamble(rows: Sequence[Row], *, has_headings: bool) -> int:
    head = rows[: 2 * HEAD_ROWS]
    if count := _above_answers(head, is_vote, _are_choices):
        return count
    if has_headings:
        return 0
    if count := _above_answers(head, lambda cell: "@" in cell, _are_labels):
        return count
    first, *others = filter(None, rows[0].cells)
    return int(len(rows) > 1 and not others and bool(_TITLE.search(first)))


def _above_answers(
    rows: Sequence[Row], is_answer: Callable[[str], bool], ask: Callable[[list[str]], bool]
) -> int:
    """How many rows there are down to the last that asks for what the rows below it give."""
    start = next((n for n, row in enumerate(rows) if any(map(is_answer, row.cells[1:]))), 0)

    def answers(column: int) -> list[str]:
        """Without the sums below them."""
        return [cell for row in rows[start:] if (cell := row.cell(column)) and not cell.isdigit()]

    width = max(len(row.cells) for row in rows)
    columns = [n for n in range(1, width) if mostly(map(is_answer, answers(n)))]
    for count in range(start, 0, -1):
        cells = [cell for n in columns if not is_placeholder(cell := rows[count - 1].cell(n))]
        if cells and ask(cells):
            return count
    return 0


def _are_choices(cells: list[str]) -> bool:
    """A single cell of other words is more likely somebody's remark."""
    return len(cells) > 1 or tells_time(cells[0])


def _are_labels(cells: list[str]) -> bool:
    """Unlike an address with a slip in it."""
    return all(map(_LABEL.fullmatch, cells))
