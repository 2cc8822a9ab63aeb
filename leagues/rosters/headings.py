"""Finding the row of headings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from leagues.rosters.cells import is_words, mostly
from leagues.rosters.heading_words import Kind, kind_of, prefixed_kind
from leagues.rosters.rows import HEAD_ROWS, Row

NAME_KINDS: set[Kind] = {"name", "person", "first", "last"}


@dataclass(frozen=True)
class Headings:
    record: Row
    columns: dict[Kind, list[int]]


def find_headings(records: Sequence[Row]) -> Headings | None:
    """The likeliest of the first rows. A title such as "Members" loses to the row below it."""
    head = records[:HEAD_ROWS]
    rows = [as_headings(row) for row in head if not any("@" in cell for cell in row.cells)]
    found = [headings for headings in rows if _is_credible(headings, head)]
    return max(found, key=lambda each: (len(each.columns), "name" in each.columns), default=None)


def as_headings(record: Row) -> Headings:
    columns: dict[Kind, list[int]] = defaultdict(list)
    prefixed: dict[str, dict[Kind, list[int]]] = defaultdict(lambda: defaultdict(list))
    for column, cell in enumerate(record.cells):
        if kind := kind_of(cell):
            columns[kind].append(column)
        elif found := prefixed_kind(cell):
            prefixed[found[0]][found[1]].append(column)
    # "adr_name" beside "adr_email" is a program's way to write "name". Beside "Name", it is
    # somebody else's, such as a parent's.
    for group in prefixed.values():
        if len(group) > 1 and NAME_KINDS & group.keys() and not NAME_KINDS & columns.keys():
            columns = group | columns
    return Headings(record, dict(columns))


def _is_credible(headings: Headings, head: Sequence[Row]) -> bool:
    """One common word may as well be a cell of a list that has no headings."""
    kinds, place = headings.columns.keys(), head.index(headings.record)
    if kinds == {"person"}:
        return headings.columns["person"] == [0] and place < 3
    if kinds == {"other"}:
        # "Timestamp" above times, or "No." above numbers. Further right, "No" is an answer.
        others = headings.columns["other"]
        leads = others[0] == 0 or len({headings.record.cell(n) for n in others}) > 1
        below = [cell for row in head[place + 1 :] if (cell := row.cell(others[0]))]
        return leads and place < 3 and mostly(not is_words(cell) for cell in below)
    return bool(kinds)
