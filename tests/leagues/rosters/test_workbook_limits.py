import io
import sys
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from core.refusals import Refused
from games.thinking import ThinkingFailed, think
from games.thinking.memory import within_memory
from leagues.rosters.rows import LAST_ROW, MAX_ROWS
from leagues.selectors import rosters

SHEET, STYLES, BOOK = "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml"
STRINGS = "xl/sharedStrings.xml"
linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")


def workbook(rows=(["Name"], ["Anna"])):
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def padded(part, before, padding):
    with ZipFile(io.BytesIO(workbook())) as plain, ZipFile(file := io.BytesIO(), "w") as archive:
        parts = {name: plain.read(name).decode() for name in plain.namelist()}
        parts.setdefault(STRINGS, "<sst></sst>")
        assert before in parts[part]
        parts[part] = parts[part].replace(before, padding + before, 1)
        for name, text in parts.items():
            archive.writestr(name, text, ZIP_DEFLATED)
    return file.getvalue()


@pytest.mark.parametrize(
    ("part", "before", "piece", "times", "cause"),
    [
        (SHEET, "</row>", "<c/>", 5_000_000, "too many cells"),
        (SHEET, "</sheetData>", f"<row>{'<c/>' * 10_000}</row>", 400, "too many cells"),
        (SHEET, "</sheetData>", "<row/>", 3_000_000, "too many rows"),
        (SHEET, "</sheetData>", f'<row r="{LAST_ROW**2}"/>', 1, "5,000 rows"),
        (SHEET, "</worksheet>", '<mergeCell ref="A1:XFD9"/>', 500_000, "merged cells"),
        (SHEET, "</worksheet>", "<col/>", 3_000_000, "formatting"),
        (SHEET, "<worksheet", '<!DOCTYPE x [<!ENTITY a "b">]>', 1, "damaged"),
        (STYLES, "</cellXfs>", "<xf/>", 3_000_000, "formatting"),
        (STRINGS, "</sst>", "<si/>", 3_000_000, "different texts"),
        (BOOK, "</sheets>", '<sheet name="a" state="hidden"/>', 100_000, "too many sheets"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_small_file_that_unfolds_is_refused_with_its_cause(part, before, piece, times, cause):
    with pytest.raises(Refused, match=cause):
        rosters.read_rows(padded(part, before, piece * times))


def test_one_merged_range_of_any_size_does_no_harm():
    merged = f'<mergeCells><mergeCell ref="B1:XFD{LAST_ROW}"/></mergeCells>'
    assert rosters.read_rows(padded(SHEET, "</worksheet>", merged)) == [(2, "Anna", "", "")]


@linux
def test_what_no_count_catches_meets_the_cap_on_memory(monkeypatch):
    monkeypatch.setattr(rosters, "WORKBOOK_MEGABYTES", 64)
    attributes = "".join(f' a{n}=""' for n in range(1_500_000))
    with pytest.raises(Refused, match=r"time or memory|damaged"):
        rosters.read_rows(padded(SHEET, "</worksheet>", f"<x{attributes}/>"))


@linux
def test_the_cap_on_memory_lasts_for_one_job():
    size = 64 * 1024**2
    with pytest.raises(ThinkingFailed, match="MemoryError"):
        think(within_memory, 16, bytearray, size, seconds=60)
    assert len(think(bytearray, size, seconds=60)) == size


@pytest.mark.slow
def test_the_longest_list_with_thirty_columns_is_read(monkeypatch):
    monkeypatch.setattr(rosters, "WORKBOOK_SECONDS", 300)
    people = (
        [f"Player {n}", f"p{n}@example.org", *(f"{n}/{c}" for c in range(18)), *range(10)]
        for n in range(MAX_ROWS)
    )
    headings = ["Name", "E-Mail", *(f"Note {c}" for c in range(28))]
    rows = rosters.read_rows(workbook([headings, *people]))
    assert len(rows) == MAX_ROWS
    assert rows[-1] == (MAX_ROWS + 1, "Player 4999", "p4999@example.org", "")
