"""From a file's bytes to its people. What cannot be read at all raises `Malformed`."""

from collections.abc import Callable
from typing import TypeVar

from core.input_errors import Malformed, gettext_noop
from core.text import decode
from leagues.rosters.choices import Reading, read_table
from leagues.rosters.people import Person
from leagues.rosters.rows import MAX_BYTES, Row, too_large
from leagues.rosters.text import read_text
from leagues.rosters.workbooks import read_workbook

Read = TypeVar("Read")

_WORKBOOK = b"PK\x03\x04"
_OTHER_FORMATS = {
    (b"\xd0\xcf\x11\xe0",): gettext_noop(
        "This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV "
        "without a password, or copy its rows and paste them."
    ),
    (b"%PDF",): gettext_noop(
        "This is a PDF, which cannot be read. Use the spreadsheet that it was made from, or copy "
        "its rows and paste them."
    ),
    (b"{\\rtf", b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html", b"<table", b"BEGIN:VCARD"): (
        gettext_noop(
            "This is a document or an address book, which cannot be read. Save the list as .xlsx "
            "or CSV, or copy its rows and paste them."
        )
    ),
}


def read_people(data: bytes, encoding: str | None = None) -> list[Person]:
    """One person for each row that is neither blank nor a heading.

    >>> read_people(b"Vorname;Name\\nKarl;Schmidt")
    [Person(row=2, name='Karl Schmidt', email='', fault=None)]
    """
    return without_doubt(read_table(table_of(data, encoding), {})).people


def without_doubt(reading: Reading) -> Reading:
    """For a caller who cannot ask which columns are meant."""
    if reading.layout.doubt:
        raise reading.layout.doubt
    return reading


def read_or_refusal(read: Callable[[bytes], Read], data: bytes) -> Read | Malformed:
    """For a child process, whose errors lose their words."""
    try:
        return read(data)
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


def table_of(data: bytes, encoding: str | None = None) -> list[Row]:
    check_file(data)
    return read_workbook(data) if is_workbook(data) else read_text(decode_roster(data, encoding))


def check_file(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise too_large()
    for beginnings, advice in _OTHER_FORMATS.items():
        if data.startswith(beginnings):
            raise Malformed(advice)
