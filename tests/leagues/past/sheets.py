import io
from decimal import Decimal

from openpyxl import Workbook

from leagues.past.reading import Choices, read_sheet
from leagues.past.sheets import sheets_of

CLUB_SHEET = """Vereinsmeisterschaft 2019;;;;;;

Platz;Name;05.03.2019;12.03.2019;19.03.2019;Summe;Ø
1.;Müller, Anna;12,5;\N{EN DASH};7;19,5;9,75
2.;Karl Weiß;\N{MINUS SIGN}3;10;4;11;3,67
3.;Otto Roth;;0;2;2;1
;Summe;9,5;10;13;32,5;
Stand: 12.01.2020;;;;;;
"""


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def read(content, **choices):
    (table,) = sheets_of(content.encode() if isinstance(content, str) else content).values()
    return read_sheet(table, Choices(**choices))


def results(content, **choices):
    """Of a sheet that has no fault."""
    reading = read(content, **choices)
    assert [str(each.fault) for each in (reading, *reading.results) if each.fault] == []
    return [
        (each.name, [*map(_plain, each.scores)], _plain(each.total)) for each in reading.results
    ]


def _plain(points):
    return float(points) if isinstance(points, Decimal) else points
