"""The standings as CSV and xlsx, in which a name is never a formula."""

import csv
import re
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO, StringIO

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from leagues.standings import Row, Standings
from leagues.wording.standings import tie_break_name

Value = str | int | Decimal | None

# A German spreadsheet starts a new cell at a semicolon, even within these quotes.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@])")
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def as_csv(standings: Standings) -> bytes:
    """CSV has no types, so an apostrophe marks text. The BOM tells Excel the encoding."""
    file = StringIO()
    csv.writer(file).writerows(
        [_FORMULA.sub("'", value) if isinstance(value, str) else value for value in line]
        for line in _lines(standings)
    )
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
                cell.value = value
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
            row.name,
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
