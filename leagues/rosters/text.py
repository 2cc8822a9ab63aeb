"""Rows from CSV and its relatives, and from lines that somebody typed."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice

from core.input_errors import Malformed, gettext_noop
from leagues.rosters.headings import find_headings
from leagues.rosters.rows import DIRECTION_MARKS, HEAD_ROWS, LAST_ROW, Row, collect, too_many_rows

# Those that are least likely to be part of a name come first.
SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'\s*"?sep=(.)"?[\t;,]*\n', re.IGNORECASE)
# "Anna <anna@example.org>; Karl <karl@example.org>", as a mail program lists recipients.
_NEXT_RECIPIENT = re.compile(r"(?<=>)[,;]")
ALIGNING_SPACES = re.compile(r" {2,}")
# A person puts a space after a comma, as in "Schmidt, Karl". A program does not.
_SAVED_COMMA = re.compile(r',\S|",')


def read_text(text: str, split: Callable[[str, list[str]], list[Row]] | None = None) -> list[Row]:
    """`split` gets a text that declares no separator, and its first lines. Ours is for a roster."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    text = text.translate(DIRECTION_MARKS)  # One before a quotation mark would undo it.
    if text.count("\n") > LAST_ROW:
        raise too_many_rows()
    if declared := _DECLARED.match(text):
        return collect(split_at(text[declared.end() :], declared[1]))
    head = [line[:4000] for line in islice(filter(str.strip, io.StringIO(text)), HEAD_ROWS)]
    return (split or _split_roster)(text, head)


def _split_roster(text: str, head: list[str]) -> list[Row]:
    if separator := _separator(head):
        return collect(split_at(text, separator))
    if _fit(ALIGNING_SPACES.sub("\t", "".join(head)).split("\n"), "\t") > 1:
        return collect(split_at(ALIGNING_SPACES.sub("\t", text), "\t"))
    return collect(_typed(text))


def _separator(head: list[str]) -> str | None:
    """The one that brings out the headings, or else the one that most lines have."""
    present = [each for each in SEPARATORS if any(each in line for line in head)]
    best = max(present, key=lambda each: _fit(head, each), default=None)
    if best and _fit(head, best) > 1:
        return best
    if any(line.count("<") > 1 for line in head):
        return None
    if present == [","] and not any(map(_SAVED_COMMA.search, head)):
        return None
    for separator in present:
        if 2 * sum(separator in line for line in head) >= len(head):
            return separator
    return next((each for each in present if each != ","), None)


def _fit(head: list[str], separator: str) -> int:
    """How many kinds of heading appear when the lines are split at this separator."""
    records = [Row(0, tuple(line.split(separator))) for line in head]
    headings = find_headings(records)
    return len(headings.columns) if headings else 0


def split_at(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    done, number = 0, 1
    try:
        for cells in reader:
            if reader.line_num > done + 1:
                # A cell may span lines, but a stray quotation mark would swallow people.
                spanned = lines[done : reader.line_num]
                next(csv.reader(spanned, reader.dialect, strict=True))
            yield number, cells
            done, number = reader.line_num, number + 1
    except csv.Error:
        raise Malformed(
            gettext_noop(
                "Row %(row)s has a quotation mark that is never closed, or a very long cell."
            ),
            row=number,
        ) from None


def _typed(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(io.StringIO(text), start=1):
        for part in _NEXT_RECIPIENT.split(line) if line.count("<") > 1 else [line]:
            yield number, [part.strip()]
