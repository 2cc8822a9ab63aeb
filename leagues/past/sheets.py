"""From a file's bytes to its sheets. What cannot be read at all raises `Malformed`."""

from itertools import chain

from core.input_errors import Malformed, gettext_noop
from leagues.past.headings import looks_like_player
from leagues.past.numbers import is_formula
from leagues.past.text import split_results
from leagues.rosters.reading import check_file, decode_roster, is_workbook
from leagues.rosters.rows import MAX_COLUMNS, Row
from leagues.rosters.text import read_text
from leagues.rosters.workbooks import check_texts, read_sheets

#: By title. Text is one sheet without a title.
Sheets = dict[str, list[Row]]


def sheets_of(data: bytes, encoding: str | None = None) -> Sheets:
    """Those that have a row with a name and a number. A club may keep one for each season."""
    check_file(data)
    if is_workbook(data):
        sheets = _of_workbook(data)
    else:
        sheets = {"": read_text(decode_roster(data, encoding), split_results)}
    sheets = {title: rows for title, rows in sheets.items() if any(map(looks_like_player, rows))}
    if not sheets:
        raise no_results()
    for row in chain(*sheets.values()):
        if row.cell(MAX_COLUMNS - 1):
            raise Malformed(
                gettext_noop("Row %(row)s has more than %(limit)s columns. Delete some of them."),
                row=row.number,
                limit=MAX_COLUMNS - 1,
            )
    return sheets


def no_results() -> Malformed:
    return Malformed(
        gettext_noop(
            "No results were found. The sheet needs a row for each player, with a name, and "
            "points for each matchday or a total."
        )
    )


def _of_workbook(data: bytes) -> Sheets:
    values, formulas = read_sheets(data), read_sheets(data, formulas=True)
    check_texts(chain(*formulas.values()))
    return {
        title: _squared(_worked_out(rows, values.get(title, [])))
        for title, rows in formulas.items()
    }


def _worked_out(formulas: list[Row], values: list[Row]) -> list[Row]:
    """A script may save formulas without their values, which must not pass for absences."""
    saved = {row.number: row for row in values}
    has_values = any(
        is_formula(cell) and saved[row.number].cell(n) not in ("", cell)
        for row in formulas
        if row.number in saved
        for n, cell in enumerate(row.cells)
    )
    return values if has_values else formulas


def _squared(rows: list[Row]) -> list[Row]:
    """In a workbook, a row that is longer than the headings has not slipped."""
    width = max((len(row.cells) for row in rows), default=0)
    return [Row(row.number, row.cells + ("",) * (width - len(row.cells))) for row in rows]
