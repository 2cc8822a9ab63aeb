"""Rows from an .xlsx file."""

import io
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from core.input_errors import Malformed, gettext_noop
from leagues.rosters.headings import find_headings
from leagues.rosters.rows import MAX_COLUMNS, Row, collect, too_large
from leagues.rosters.workbook_limits import MAX_SHEETS, check_contents

# Room for the most rows with dozens of columns. zipfile unpacks no more than an entry declares.
MAX_UNPACKED_BYTES = 20 * 1024 * 1024


def read_workbook(data: bytes) -> list[Row]:
    rows = _choose(read_sheets(data))
    check_texts(rows)
    return rows


def read_sheets(data: bytes, *, formulas: bool = False) -> dict[str, list[Row]]:
    """Those that are visible and filled, by title. A formula gives its saved value, or itself."""
    try:
        _check_archive(data)
        return _read_sheets(data, formulas)
    except (Malformed, MemoryError):
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise Malformed(
            gettext_noop("This spreadsheet is damaged. Open it, and save it again as .xlsx or CSV.")
        ) from error


def check_texts(rows: Iterable[Row]) -> None:
    """A file holds each text once, however many cells show it."""
    if sum(len(cell) for row in rows for cell in row.cells) > MAX_UNPACKED_BYTES:
        raise too_large()


def _check_archive(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist()):
            raise Malformed(
                gettext_noop(
                    "This is a LibreOffice, Numbers, Word or zip file, which cannot be read. "
                    "Save the list as .xlsx or CSV, or copy its rows and paste them."
                )
            )
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise too_large()
        check_contents(archive)


def _read_sheets(data: bytes, formulas: bool) -> dict[str, list[Row]]:
    # It warns of each feature that it would not write back.
    warnings.filterwarnings("ignore", module="openpyxl")
    workbook = load_workbook(
        io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False
    )
    with closing(workbook):
        visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > MAX_SHEETS:
            raise Malformed(
                gettext_noop(
                    "This file has more than %(limit)s sheets. Copy the list and paste it."
                ),
                limit=MAX_SHEETS,
            )
        return {sheet.title: records for sheet in visible if (records := collect(_rows(sheet)))}


def _rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # Many programs state a wrong size.
    blank = None
    rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
    for number, values in enumerate(rows, start=1):
        # One object stands for all the rows of a gap, which makes a million of them cheap.
        if values is blank or not any(values):
            blank = values
            yield number, []
        else:
            cells = ["" if value is None else _text(value) for value in values]
            while not cells[-1]:
                cells.pop()
            yield number, cells


def _text(value: object) -> str:
    """A fourth decimal keeps 1.234 from looking like a thousand and more."""
    text = str(value)
    return f"{text}0" if isinstance(value, float) and text[-4:-3] == "." else text


def _choose(sheets: dict[str, list[Row]]) -> list[Row]:
    """The sheet whose headings are most like a member list's."""

    def fit(title: str) -> int:
        headings = find_headings(sheets[title])
        return 1 + ("email" in headings.columns) if headings else 0

    if not sheets:
        return []
    first, *others = sorted(sheets, key=fit, reverse=True)
    if others and fit(others[0]) == fit(first):
        raise Malformed(
            gettext_noop(
                "The sheets “%(one)s” and “%(other)s” could each be the member list. "
                "Copy the rows of the right one and paste them."
            ),
            one=first,
            other=others[0],
        )
    return sheets[first]
