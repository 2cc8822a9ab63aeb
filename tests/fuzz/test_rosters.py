"""Whatever is sent as a roster gets a preview that can be stored, or a refusal of our own."""

import io
import json
from functools import cache
from zipfile import ZipFile

from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from core.refusals import Refused
from leagues.selectors.rosters import preview_of, read_rows
from tests.fuzz.damage import any_text, fuzz, spliced

HEADINGS = ["Name", "Vorname", "Nachname", "E-Mail", "Spieler", "Nr", ""]
CELLS = ["Jörg Weiß", "Schmidt, Karl", "a@example.org", "Eva <e@example.org>", "=1+1", "1.", ""]
MARKS = ["sep=", "sep=;\n", "mailto:", "_xD800_", "_x0000_", *"\"'<>@%,;|\t\r\n\0\x85\ufeff"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
XML = [b"<", b'"', b"0", b"-1", b"1e999", b"&#0;", b"&#xD800;", b"_xD800_", b"_x0000_", b"ZZZ"]

patches = st.sampled_from(MARKS) | any_text
rows = st.lists(st.sampled_from(CELLS + HEADINGS) | patches, max_size=4)
tables = st.builds(
    lambda head, body: [head, *body],
    st.lists(st.sampled_from(HEADINGS), max_size=4),
    st.lists(rows, max_size=5),
)


def check(content):
    try:
        found = read_rows(content)
    except Refused as refusal:
        assert refusal.message  # noqa: PT017
        return
    stored = json.dumps(found, ensure_ascii=False).encode()
    assert b"\\u0000" not in stored.replace(b"\\\\", b""), "PostgreSQL cannot store a NUL"
    for line in preview_of(found).lines:
        assert line.name if line.is_taken else str(line.note)


@fuzz
@given(st.data(), tables, st.sampled_from([*";,\t|", ", ", "  "]), st.sampled_from(ENCODINGS))
def test_any_csv_file_is_read_or_refused(data, table, separator, encoding):
    content = "\r\n".join(map(separator.join, table)).encode(encoding, errors="replace")

    check(data.draw(spliced(content, st.binary(max_size=3))))


@fuzz
@given(st.lists(st.sampled_from(CELLS + HEADINGS) | patches).map("".join))
def test_any_pasted_text_is_read_or_refused(text):
    check(text.encode(errors="replace"))


@cache
def sound_workbook():
    workbook, file = Workbook(), io.BytesIO()
    for row in (["Name", "E-Mail", "Nr"], ["Jörg Weiß", "j@example.org", 1], ["Eva", None, 2.5]):
        workbook.active.append(row)
    workbook.save(file)
    return file.getvalue()


@fuzz
@given(st.data())
def test_any_damaged_workbook_is_read_or_refused(data):
    file = io.BytesIO()
    with ZipFile(io.BytesIO(sound_workbook())) as sound, ZipFile(file, "w") as archive:
        victim = data.draw(st.just("xl/worksheets/sheet1.xml") | st.sampled_from(sound.namelist()))
        for name in sound.namelist():
            part = sound.read(name)
            if b"Eva" in part:
                part = part.replace(b"Eva", b"Eva" + data.draw(st.sampled_from([b"", *XML])))
            if name == victim:
                part = data.draw(spliced(part, st.sampled_from(XML)))
            archive.writestr(name, part)

    check(data.draw(st.just(file.getvalue()) | spliced(file.getvalue(), st.binary(max_size=3))))
