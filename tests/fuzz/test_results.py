"""Whatever is sent as a season's table gives results that can be stored, or a refusal of ours."""

from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from core.input_errors import Malformed
from leagues.past.heading_words import Role
from leagues.past.reading import Choices, read_sheet
from leagues.past.results import Totals
from leagues.past.sheets import sheets_of
from leagues.past.titles import suggest
from tests.fuzz.damage import any_text, fuzz, spliced
from tests.leagues.past.sheets import CLUB_SHEET, read, workbook

WORDS = ["Platz", "Nr.", "Name", "Vorname", "Summe", "Punkte", "Ø", "5.3.19", "Eva", "Roth, Otto"]
FIGURES = ["", "-", "1", "2", "1.", "3", "2,5", "1.234", "(4)", "½", "=A1", "1e+9", "²", "9" * 30]

cells = st.sampled_from(WORDS + FIGURES)
tables = st.lists(st.lists(cells | any_text, max_size=6), max_size=6)
choices = st.builds(
    Choices,
    headings=st.none() | st.integers(0, 4),
    roles=st.dictionaries(st.integers(0, 7), st.sampled_from(Role), max_size=2),
    decimal_mark=st.sampled_from([None, ",", "."]),
    totals=st.sampled_from([None, *Totals]),
)


def check(content, chosen):
    try:
        readings = [read_sheet(table, chosen) for table in sheets_of(content).values()]
    except Malformed as refusal:
        assert str(refusal)  # noqa: PT017
        return
    for reading in readings:
        assert suggest(reading, "", "").division > 0
        assert reading.results or reading.fault
        for result in reading.results:
            assert all(map(str, [result.fault, *result.notes]))
            assert result.fault or (result.name and result.place > 0)
            assert abs(result.total) < 10**8
            assert result.total == round(result.total, 4)


@fuzz
@given(tables, st.sampled_from([*";,\t| ", "  "]), choices)
def test_any_text_is_read_or_refused(table, separator, chosen):
    check("\n".join(map(separator.join, table)).encode(errors="replace"), chosen)


@fuzz
@given(spliced(CLUB_SHEET, cells | st.sampled_from(';\n"') | any_text), choices)
def test_any_damaged_sheet_is_read_or_refused(text, chosen):
    check(text.encode(errors="replace"), chosen)


@fuzz
@given(st.lists(st.lists(cells | st.floats() | st.dates(), max_size=5), max_size=5), choices)
def test_any_workbook_is_read_or_refused(rows, chosen):
    check(workbook(Liga=rows), chosen)


@fuzz
@given(
    st.lists(
        st.lists(st.none() | st.decimals(-99, 99, places=2), min_size=3, max_size=3), min_size=1
    ),
    st.sampled_from(",."),
)
def test_any_points_come_back_as_they_were_written(table, mark):
    lines = ["Platz;Name;1;2;3;Summe"]
    for n, scores in enumerate(table):
        figures = [*scores, sum(filter(None, scores), Decimal(0))]
        spelt = ["" if each is None else str(each).replace(".", mark) for each in figures]
        lines.append(";".join([f"{n + 1}.", f"Eva {n}", *spelt]))

    assert [(each.scores, each.fault) for each in read("\n".join(lines)).results] == [
        (scores, None) for scores in table
    ]
