import codecs
import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from core.input_errors import Malformed
from leagues.rosters.reading import read_people
from leagues.rosters.rows import LAST_ROW, MAX_BYTES, MAX_ROWS
from leagues.rosters.workbooks import MAX_UNPACKED_BYTES

PEOPLE = [("Jörg Süß", "joerg@example.org"), ("Tante Käthe", ""), ("René Roth", "rene@example.org")]
ROWS = [("Name", "E-Mail"), *PEOPLE]


def csv(separator=",", rows=ROWS):
    return "".join(separator.join(row) + "\r\n" for row in rows)


def xlsx(**sheets):
    workbook = Workbook()
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(workbook)


def saved(workbook):
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def zipped(name, content):
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def people(data):
    data = data.encode() if isinstance(data, str) else data
    return [(each.name, each.email) for each in read_people(data) if not each.fault]


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp850"],
)
@pytest.mark.parametrize("separator", ",;\t|")
def test_neither_encoding_nor_separator_nor_title_changes_the_people(encoding, separator):
    text = "Mitglieder, Stand Mai\r\n\r\n" + csv(separator)

    assert people(text.encode(encoding)) == PEOPLE


def test_lines_in_two_encodings_are_each_read_in_their_own():
    data = codecs.BOM_UTF8 + csv(rows=ROWS[:2]).encode() + csv(rows=ROWS[2:]).encode("cp1252")

    assert people(data) == PEOPLE


def test_text_that_was_encoded_twice_is_mended():
    assert people(csv().encode().decode("cp1252")) == PEOPLE


@pytest.mark.parametrize(
    "text",
    [
        "sep=:\n" + csv(":"),
        csv(";", PEOPLE),
        csv(", ", PEOPLE),
        csv("    "),
        csv().replace("\r\n", "\r"),
        csv(rows=[*ROWS[:2], ("", ""), *ROWS[:1], *ROWS[2:], ("Summe", "")]),
        csv(";", [("Mitglieder", ""), ("SPIELER/IN", "e-mail-adresse"), *PEOPLE]),
        csv(";", [("Name", "Kontakt"), *PEOPLE]),
        "Nr.;Name;Vorname;Ort;Mail\n1;Süß;Jörg;Ulm;JOERG@example.org\n2;Käthe;Tante;;-\n"
        "3;Roth;René;Kiel;mailto:rene@example.org",
        "email,First Name,last_name\njoerg@example.org,Jörg,Süß\nkeine,Tante Käthe\n"
        "rene@example.org,René,Roth",
        "1\tJörg Süß\tde\tjoerg@example.org\n2\tTante Käthe\tde\n3\tRené Roth\t\trene@example.org",
        '1. Jörg Süß <joerg@example.org>\n- Tante\xa0 Käthe\n"René Roth" (rene@example.org)',
        "Jo\u0308rg Süß joerg@example.org\nTante Käthe\nrene@example.org - René Roth",
        'Name,Mail,Notes\nJörg Süß,joerg@example.org,"two\nlines"\nTante Käthe,,ask a@example.org\n'
        "René Roth,rene@example.org",
    ],
)
def test_a_list_is_read_as_people_write_it(text):
    assert people(text) == PEOPLE


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_comma_in_a_typed_name_parts_nothing(heading):
    assert people(f"{heading}Roth, René\nSüß, Jörg") == [("Roth, René", ""), ("Süß, Jörg", "")]


def test_a_mail_programs_recipients_are_read():
    text = '"Süß, Jörg" <joerg@example.org>; René Roth <rene@example.org>'

    assert people(text) == [("Süß, Jörg", "joerg@example.org"), PEOPLE[2]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Mail\n\n,a@example.org", "no name"),
        ("Name,Mail\n\nRoth, René,a@example.org", "more cells"),
        ("Name,Mail\n\nRené,a@example.org; b@example.org", "several e-mail"),
        ("Name,Mail\n\nRen\ufffd,a@example.org", "letter"),
        (csv(rows=ROWS[:2]) + "Ren\0 Roth,rene@example.org", "letter"),
        ("Jörg\n\nRené Roth, Tante Käthe", "several people"),
    ],
)
def test_a_doubtful_row_has_its_number_and_a_cause(text, cause):
    person = read_people(text.encode())[-1]

    assert person.row == 3
    assert cause in str(person.fault)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "nobody"),
        (b"Name;Mail\n;\n", "nobody"),
        (b"\nRoth;Otto\nKarl;Ulm", "row 2.*“Roth” or “Otto”"),
        (b"Name;Name;Mail\nA;B;", "Row 1 has two headings"),
        (b'Name,Mail\nAnna,\n"Karl,\nOtto,\n', "Row 3 has a quotation mark"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", r"\.xls\)"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x01", "neither text"),
        (zipped("content.xml", "<office/>"), "LibreOffice"),
        (xlsx(List=ROWS)[:900], "damaged"),
        (xlsx(Old=ROWS, New=ROWS), "“Old” and “New”"),
        (b"x" * (MAX_BYTES + 1), "5 MB"),
        (zipped("xl/sharedStrings.xml", b" " * (MAX_UNPACKED_BYTES + 1)), "5 MB"),
        (b"Name\n" + b"Anna\n" * (MAX_ROWS + 1), "5,000 rows"),
        (b"\n" * (LAST_ROW + 1), "5,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(Malformed, match=cause):
        read_people(data)


def test_the_most_rows_are_read():
    assert len(people("Title\nName\n" + "Anna\n\n" * MAX_ROWS)) == MAX_ROWS


def test_the_sheet_with_the_members_is_found():
    rows = [("Zum Hirschen", 2027), (), *((None, *row, 4.5) for row in ROWS)]

    assert people(xlsx(Cash=[("Beer", 12)], List=rows)) == PEOPLE


def test_a_sheet_may_reach_to_its_last_cell():
    workbook = Workbook()
    workbook.active["A1"], workbook.active[f"XFD{LAST_ROW}"] = "Name", "stray"
    workbook.active[f"A{LAST_ROW}"] = "Anna"

    assert [(each.row, each.name) for each in read_people(saved(workbook))] == [(LAST_ROW, "Anna")]


PIECES = ["Name", "Vorname", "Mail", "Anna", "a@b.org", "sep=", *',;\t\n\r"<> ü\0']


@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda parts: "".join(parts).encode()))
def test_anything_is_either_read_or_refused(data):
    try:
        found = read_people(data)
    except Malformed:
        return
    assert all(person.name or person.fault for person in found)
