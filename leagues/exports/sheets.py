"""The standings as CSV and xlsx, in which a name is never a formula."""

import csv
import re
from collections.abc import Iterator
from fractions import Fraction
from io import BytesIO, StringIO

from django.utils.formats import get_format
from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from accounts.names import shown_name
from leagues.standings import Row, Standings
from leagues.standings.figures import as_text, rounded
from leagues.wording.standings import tie_break_name

Value = str | int | Fraction | None

_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def as_csv(standings: Standings, *, localize: bool = True) -> bytes:
    """Where the reader's language writes 1,5, semicolons part the cells, as Excel expects there.

    CSV has no types, so an apostrophe marks text. The BOM tells Excel the encoding.
    """
    point = get_format("DECIMAL_SEPARATOR") if localize else "."
    delimiter, foreign = (";", ",") if point == "," else (",", ";")
    # A spreadsheet that expects the other delimiter starts a cell there, even within quotes.
    formula = re.compile(rf'(?:^|(?<={foreign}))(?=[\s"]*[=+\-@])')

    def cell(value: Value) -> Value:
        if isinstance(value, Fraction):
            return as_text(value).replace(".", point)
        return formula.sub("'", value) if isinstance(value, str) else value

    file = StringIO()
    csv.writer(file, delimiter=delimiter).writerows(map(cell, line) for line in _lines(standings))
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(standings: Standings) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = _("Standings")
    for row, line in enumerate(_lines(standings), start=1):
        for column, value in enumerate(line, start=1):
            cell = sheet.cell(row, column)
            if isinstance(value, str):
                cell.value = _NOT_XML.sub("", value)
                cell.data_type, cell.quotePrefix = "s", True
            else:
                cell.value = rounded(value) if isinstance(value, Fraction) else value
    for column, heading in enumerate(sheet[1], start=1):
        heading.font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = len(str(heading.value)) + 3
    sheet.column_dimensions["B"].width = 30
    sheet.freeze_panes = "C2"
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _lines(standings: Standings) -> Iterator[list[Value]]:
    yield [
        _("Place"),
        _("Name"),
        _("Points"),
        *map(tie_break_name, standings.tie_breaks),
        *(_("Matchday %(number)s") % {"number": day.number} for day in standings.days),
        _("Dropped matchdays"),
        _("Place at the final table"),
        _("Withdrawn"),
        *([_("Provisional: disputed")] if standings.is_disputed else []),
    ]
    for row in standings.rows:
        yield [
            row.place,
            shown_name(row.name),
            row.points,
            *row.tie_breaks.values(),
            *(score.points for score in row.scores),
            " ".join(str(score.matchday) for score in row.scores if score.dropped) or None,
            row.final_place,
            _("yes") if row.withdrawn else None,
            *([_disputed(row, standings)] if standings.is_disputed else []),
        ]


def _disputed(row: Row, standings: Standings) -> str | None:
    days = [str(score.matchday) for score in row.scores if score.disputed]
    if row.final_place and standings.final and standings.final.is_disputed:
        days.append(_("final"))
    return " ".join(days) or None
