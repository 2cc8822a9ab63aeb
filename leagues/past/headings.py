"""Finding the headings of a results sheet, which may take two rows."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from leagues.past.heading_words import NAME_ROLES, Role, role_of
from leagues.past.numbers import is_absence, readings
from leagues.rosters.rows import HEAD_ROWS, Row

_DAY_AND_MONTH = re.compile(r"[0-3][0-9]\.(0[1-9]|1[0-2])")


def find_headings(table: Sequence[Row]) -> int | None:
    """The index of the likeliest row that has players below it."""
    head = table[: HEAD_ROWS + 1]
    last_player = max((n for n, row in enumerate(head) if looks_like_player(row)), default=0)
    merits = {n: merit for n, row in enumerate(head[:last_player]) if any(merit := _merit(row))}
    # Without a heading for the names, a row below the players is more likely a note.
    first_pair = next((n for n in range(last_player) if _are_alike(*head[n : n + 2])), HEAD_ROWS)
    likely = [n for n, (has_name, _known) in merits.items() if has_name or n < first_pair]
    return max(likely, key=merits.__getitem__, default=None)


def with_second_row(table: Sequence[Row], index: int) -> tuple[Row, range]:
    """The headings as one row, and the indices of the rows that they take.

    Dates may stand below "Matchday", and "Total" above an empty cell.
    """
    row = table[index]
    names = [n for n, cell in enumerate(row.cells) if role_of(cell) in NAME_ROLES]

    def belongs(n: int) -> bool:
        if not names or not 0 <= n < len(table) or abs(table[n].number - row.number) > 1:
            return False
        filled = [cell for cell in table[n].cells if cell]
        return not any(map(table[n].cell, names)) and 2 * sum(map(_is_known, filled)) > len(filled)

    start = index - 1 if belongs(index - 1) else index
    stop = index + 2 if belongs(index + 1) else index + 1
    below, above = table[stop - 1], table[start]
    columns = zip_longest(below.cells, row.cells, above.cells, fillvalue="")
    return Row(row.number, tuple(_joined(*column) for column in columns)), range(start, stop)


def looks_like_player(row: Row) -> bool:
    """It has a number, and words that are no heading."""
    return any(map(readings, row.cells)) and any(map(_could_be_name, row.cells))


def _joined(below: str, own: str, above: str) -> str:
    """A "Punkte" below "Gesamt" is the total, and one below a date is that day's."""
    if role_of(own) == Role.TOTAL and role_of(below) != Role.MATCHDAY:
        return own if above == own else f"{above} {own}".strip()
    return below or own or above


def _could_be_name(cell: str) -> bool:
    if not any(map(str.isalpha, cell)) or readings(cell) or (is_absence(cell) and len(cell) > 1):
        return False
    # "Jan" and "Max" are headings too, and "Player 1" is no matchday.
    return role_of(cell) not in (*NAME_ROLES, Role.PLACE, Role.TOTAL)


def _is_known(cell: str) -> bool:
    return role_of(cell) is not None


def _merit(row: Row) -> tuple[bool, int]:
    """Whether it names the column of names, and how many other headings it has."""
    filled = [cell for cell in row.cells if cell]
    if not filled or (filled[0].endswith(":") and len(filled) < 3):
        return False, 0
    numbers = [cell for cell in filled if cell.isdigit()]
    counts_up = len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]
    roles = [role_of(cell) for cell in filled if not readings(cell) and not is_absence(cell)]
    others = sum(role not in (None, *NAME_ROLES) for role in roles)
    if any(role in NAME_ROLES for role in roles):
        return len(filled) > 1, others + len(numbers) * counts_up
    if not row.cells[0] and all(map(_DAY_AND_MONTH.fullmatch, filled[:2])):
        return False, len(filled)
    if counts_up and (not row.cells[0] or Role.TOTAL in roles):
        return False, others + len(numbers)
    is_title = len(filled) == 1 and bool(row.cells[0])
    return False, 0 if is_title or any(map(readings, filled)) else others


def _are_alike(one: Row, other: Row) -> bool:
    return all(looks_like_player(row) and not any(_merit(row)) for row in (one, other))
