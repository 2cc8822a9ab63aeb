"""From a file's bytes to its people. What cannot be read at all raises `Malformed`."""

from core.input_errors import Malformed, gettext_noop
from core.text import decode
from leagues.rosters.columns import find_layout
from leagues.rosters.headings import find_headings
from leagues.rosters.people import Person, read_person
from leagues.rosters.rows import MAX_BYTES, MAX_ROWS, Row, too_large, too_many_rows
from leagues.rosters.text import read_text
from leagues.rosters.workbooks import read_workbook

_WORKBOOK = b"PK\x03\x04"
_OTHER_FORMATS = {
    (b"\xd0\xcf\x11\xe0",): gettext_noop(
        "This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV "
        "without a password, or copy its rows and paste them."
    ),
    (b"%PDF",): gettext_noop(
        "This is a PDF, which cannot be read. Use the spreadsheet that it was made from, or copy "
        "the names and paste them."
    ),
    (b"{\\rtf", b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html", b"<table", b"BEGIN:VCARD"): (
        gettext_noop(
            "This is a document or an address book, which cannot be read. Save the list as .xlsx "
            "or CSV, or copy the names and paste them."
        )
    ),
}


def read_people(data: bytes, encoding: str | None = None) -> list[Person]:
    """One person for each row that is neither blank nor a heading.

    >>> read_people(b"Vorname;Name\\nKarl;Schmidt")
    [Person(row=2, name='Karl Schmidt', email='', fault=None)]
    """
    rows = _rows(data, encoding)
    headings = find_headings(rows)
    above: list[Row] = []
    if headings:
        start = rows.index(headings.record)
        above = rows[:start]
        # A list that was made for printing repeats its headings on each page.
        rows = [each for each in rows[start:] if each.cells != headings.record.cells]
    if not rows:
        raise Malformed(gettext_noop("There is nobody in this list."))
    if len(rows) > MAX_ROWS:
        raise too_many_rows()
    layout = find_layout(headings, rows)
    title = Malformed(gettext_noop("It stands above the headings."))
    return [
        *(Person(each.number, " ".join(filter(None, each.cells)), fault=title) for each in above),
        *(read_person(record, layout, headings) for record in rows),
    ]


def people_or_refusal(data: bytes) -> list[Person] | Malformed:
    """For a child process, whose errors lose their words."""
    try:
        return read_people(data)
    except Malformed as refusal:
        return refusal


def is_workbook(data: bytes) -> bool:
    return data.startswith(_WORKBOOK)


def depends_on_encoding(data: bytes) -> bool:
    """Whether a file may have other letters when it is read in another encoding."""
    return not (data.isascii() or is_workbook(data))


def decode_roster(data: bytes, encoding: str | None = None) -> str:
    try:
        text = decode(data, encoding)
    except UnicodeError as error:
        raise Malformed(
            gettext_noop("This file is neither text nor a spreadsheet. Save it as .xlsx or CSV.")
        ) from error
    # Old programs pad a file or mark its end, and PostgreSQL cannot store a NUL.
    return text.rstrip("\x00\x1a").replace("\x00", "\ufffd")


def _rows(data: bytes, encoding: str | None) -> list[Row]:
    if len(data) > MAX_BYTES:
        raise too_large()
    if is_workbook(data):
        return read_workbook(data)
    for beginnings, advice in _OTHER_FORMATS.items():
        if data.startswith(beginnings):
            raise Malformed(advice)
    return read_text(decode_roster(data, encoding))
