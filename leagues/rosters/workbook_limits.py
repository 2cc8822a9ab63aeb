"""Counting what an .xlsx file holds, before openpyxl makes an object of each thing in it.

XML packs so well that a few kilobytes can hold millions of cells or styles.
"""

from collections import Counter
from contextlib import suppress
from xml.parsers import expat
from zipfile import ZipFile

from core.input_errors import Malformed, gettext_noop
from leagues.rosters.rows import HEAD_ROWS, LAST_ROW, MAX_COLUMNS, MAX_ROWS, too_many_rows

MAX_SHEETS = 20
MAX_PARTS = 1000
LAST_COLUMN = 16_384
MAX_CELLS = (HEAD_ROWS + MAX_ROWS) * MAX_COLUMNS

_CELLS = gettext_noop(
    "This spreadsheet has too many cells, counting empty ones. Copy the list and paste it."
)
_TEXTS = gettext_noop("This spreadsheet has too many different texts. Copy the list and paste it.")
_MERGED = gettext_noop("This spreadsheet has too many merged cells. Copy the list and paste it.")
_STYLES = gettext_noop("This spreadsheet has too much formatting. Copy the list and paste it.")
_ROWS = gettext_noop(
    "This spreadsheet has too many rows, counting empty ones. Copy the list and paste it."
)
_SHEETS = gettext_noop(
    "This spreadsheet has too many sheets or pictures. Copy the list and paste it."
)

#: By an element's name, how many the file may have, and the cause to give if it has more.
_LIMITS = {
    **dict.fromkeys(["c", "v", "f", "is", "t"], (MAX_CELLS, _CELLS)),
    "row": (200_000, _ROWS),
    "si": (150_000, _TEXTS),
    "mergeCell": (20_000, _MERGED),
    "sheet": (5 * MAX_SHEETS, _SHEETS),
    "styleSheet": (30_000, _STYLES),  # All that is in it.
    "other": (100_000, _STYLES),
}
#: The first elements of the parts that are read. Pictures and pivot tables are not.
_READ = {"Relationships", "Types", "sst", "styleSheet", "workbook", "worksheet"}


class _NotRead(Exception):
    pass


def check_contents(archive: ZipFile) -> None:
    """Raise `Malformed` at the first thing that is one too many."""
    if len(archive.infolist()) > MAX_PARTS:
        raise Malformed(_SHEETS)
    counts: Counter[str] = Counter()
    rows_spanned = 0
    for entry in archive.infolist():
        part = _Part(counts)
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = part.count
        parser.StartDoctypeDeclHandler = _refuse_doctype
        with suppress(_NotRead, expat.ExpatError):  # openpyxl objects, if it needs the part.
            parser.Parse(archive.read(entry), True)
        rows_spanned += part.last_row
        if rows_spanned > 2 * LAST_ROW:
            raise Malformed(_ROWS)


class _Part:
    def __init__(self, counts: Counter[str]) -> None:
        self.counts = counts
        self.root = ""
        self.last_row = self.cells_in_row = 0

    def count(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(" ")[2]
        if not self.root:
            self.root = name
            if name not in _READ:
                raise _NotRead
        if name == "row":
            self.cells_in_row = 0
            self.last_row = max(self.last_row, int(float(attributes.get("r", 0))))
            if self.last_row > LAST_ROW:
                raise too_many_rows()
        elif name == "c":
            self.cells_in_row += 1
            if self.cells_in_row > LAST_COLUMN:
                raise Malformed(_CELLS)
        kind = self.root if self.root == "styleSheet" else name if name in _LIMITS else "other"
        self.counts[kind] += 1
        most, cause = _LIMITS[kind]
        if self.counts[kind] > most:
            raise Malformed(cause)


def _refuse_doctype(*declaration: object) -> None:
    raise ValueError("No spreadsheet declares entities, which can unfold without end.")
