"""Which columns hold the name and the address: by their headings, or else by their contents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.input_errors import Malformed, gettext_noop
from leagues.rosters.headings import Headings, Kind
from leagues.rosters.rows import Row

# A language, a sex, a tick or a form of address.
_CODE = re.compile(r"[a-z]{1,2}|[A-Z]{1,2}|(?i:yes|no|ja|nein|herr|frau|mrs?\.?|ms\.?)")


@dataclass(frozen=True)
class Layout:
    name: int | None = None
    first: int | None = None
    last: int | None = None
    emails: Sequence[int] = ()


def find_layout(headings: Headings | None, body: Sequence[Row]) -> Layout:
    width = max(len(record.cells) for record in body)
    columns = [[cell for record in body if (cell := record.cell(n))] for n in range(width)]
    emails = [n for n, cells in enumerate(columns) if _mostly(["@" in cell for cell in cells])]
    if headings is None:
        return Layout(name=_name_column(columns, emails, body), emails=emails)

    emails = headings.columns.get("email", emails)
    first, last, name = (_only(headings, kind) for kind in ("first", "last", "name"))
    if name is None and None in (first, last):
        name = _only(headings, "person")
    if name is None and first is None and last is None:
        name = _name_column(columns, emails, body)
    return Layout(name, first, last, emails)


def _only(headings: Headings, kind: Kind) -> int | None:
    columns = headings.columns.get(kind, [])
    if len(columns) > 1:
        raise Malformed(
            gettext_noop(
                "Row %(row)s has two headings for names, “%(one)s” and “%(other)s”. "
                "Rename or remove one of them."
            ),
            row=headings.record.number,
            one=headings.record.cell(columns[0]),
            other=headings.record.cell(columns[1]),
        )
    return columns[0] if columns else None


def _name_column(columns: list[list[str]], emails: Sequence[int], body: Sequence[Row]) -> int:
    """The only column of words, or the first of them if it holds full names."""
    wordy = [
        n
        for n, cells in enumerate(columns)
        if n not in emails and _mostly([_is_words(cell) for cell in cells])
    ]
    # With no such column, the names may stand beside the addresses: "Anna <anna@example.org>".
    if len(wordy) <= 1:
        return [*wordy, *emails, 0][0]
    if _mostly([" " in record.cell(wordy[0]) for record in body]):
        return wordy[0]
    record = next((each for each in body if each.cell(wordy[0]) and each.cell(wordy[1])), body[0])
    raise Malformed(
        gettext_noop(
            "In row %(row)s, it is not clear whether “%(one)s” or “%(other)s” is the name, or "
            "both. Put headings above the columns, such as “First name”, “Last name” and “E-mail”."
        ),
        row=record.number,
        one=record.cell(wordy[0]),
        other=record.cell(wordy[1]),
    )


def _is_words(cell: str) -> bool:
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return letters > digits and not _CODE.fullmatch(cell)


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
