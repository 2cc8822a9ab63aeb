"""A roster as numbered rows of tidy cells, whatever kind of file it came from."""

import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from core.input_errors import Malformed, gettext_noop

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 5000
# The headings are looked for among this many rows, not counting blank ones.
HEAD_ROWS = 30
# Columns further right are ignored.
MAX_COLUMNS = 100
# Longer than any name with its address, so a cell that is cut here is refused anyway.
MAX_CELL_LENGTH = 400
# A spreadsheet ends here, and some programs save every blank row up to it.
LAST_ROW = 1_048_576

# Messengers and address books put these around names. U+202E stays, to be refused: without it, a
# name would read the other way round.
DIRECTION_MARKS = dict.fromkeys(
    [0x061C, 0x200E, 0x200F, *range(0x202A, 0x202E), *range(0x2066, 0x206A)]
)
# Copying from a web page or a PDF brings these along.
_UNSEEN = DIRECTION_MARKS | dict.fromkeys(
    [0x00AD, 0x034F, 0x180E, 0x200B, *range(0x2060, 0x2065), 0xFEFF, 0xFFFC]
)
# Some scripts and emoji need them, but only between two characters.
_JOINERS = "\u200c\u200d"


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column]


def collect(rows: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Drop the blank rows, and stop as soon as there are too many others."""
    records: list[Row] = []
    for number, cells in rows:
        if number > LAST_ROW or len(records) > HEAD_ROWS + MAX_ROWS:
            raise too_many_rows()
        if any(cells) and any(tidied := tuple(map(_tidy, cells[:MAX_COLUMNS]))):
            records.append(Row(number, tidied))
    return records


def too_many_rows() -> Malformed:
    return Malformed(
        gettext_noop("This list has more than %(limit)s rows. Split it into smaller ones."),
        limit=f"{MAX_ROWS:,}",
    )


def too_large() -> Malformed:
    return Malformed(
        gettext_noop(
            "This list is larger than %(limit)s MB. Copy just the columns that are needed into a "
            "new file."
        ),
        limit=MAX_BYTES // 1024**2,
    )


def _tidy(cell: str) -> str:
    cell = cell.strip()[:MAX_CELL_LENGTH]
    if not cell.isascii():
        # UTF-8 that was once opened as cp1252 and saved again, as in "JÃ¼rgen".
        with suppress(UnicodeError):
            cell = cell.encode("cp1252").decode()
        cell = unicodedata.normalize("NFC", cell.translate(_UNSEEN).strip().strip(_JOINERS))
    return " ".join(cell.split())
