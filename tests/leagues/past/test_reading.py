import io
from datetime import date
from zipfile import ZipFile

import pytest

from core.input_errors import Malformed
from leagues.past.heading_words import Role
from leagues.past.results import Totals
from leagues.past.titles import suggest
from leagues.rosters.rows import MAX_ROWS
from tests.leagues.past.sheets import CLUB_SHEET, read, results, workbook

TWO = [("Anna Lang", [12.5, None, 7], 19.5), ("Max Roth", [-3, 10, 4], 11)]
BODY = "Anna Lang;12,5;-;7;19,5\nMax Roth;-3;10;4;11"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sheet_is_read_as_a_club_keeps_it(encoding):
    assert results(CLUB_SHEET.encode(encoding)) == [
        ("Müller, Anna", [12.5, None, 7], 19.5),
        ("Karl Weiß", [-3, 10, 4], 11),
        ("Otto Roth", [None, 0, 2], 2),
    ]
    assert [row.number for row in read(CLUB_SHEET).skipped] == [1, 7, 8]


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        f"Name;1;2;3;Σ\n{BODY}",
        f";1;2;3;\n{BODY}",
        f";5.3.;12.3.;19.3.;Gesamt\n{BODY}",
        f"Wer;Jan;Feb;März;Punkte\n{BODY}",
        f"Player;Day 1;Day 2;Final;Total points\n{BODY}",
        f"Name;Ostern;Pfingsten;bei Karl;Stand\n{BODY}",
        f"Name;Punkte;Punkte;Punkte;Gesamt\n{BODY}",
        f"Name;Spieltag;;;Summe\n;1;2;3;\n{BODY}",
        f";1. Spieltag;2. Spieltag;3. Spieltag;Gesamt\nName;Punkte;Punkte;Punkte;Punkte\n{BODY}",
        f"Saison;2019\nSpieler:;2\nName;1;2;3;Summe\n{BODY}\nAlle Angaben ohne Gewähr",
        f"Name;1;2;3;Summe\nDatum;5.3.;12.3.;19.3.;\n{BODY}\nDurchschnitt;4,75;10;5,5;15,25",
        f"```csv\n{BODY}\n```",
        "Nr;Name;1;2;3\n#REF!;Anna Lang;12,5;-;7\n2;Max Roth;-3;10;4\n3;Summe;9;10;11",
        f";05.03;12.03;19.03;\n{BODY}\nSieger;Anna;Max;Anna;",
        f"Name;Spieltage;;;Punkte 2019/20\n{BODY}",
        f"Liga 2019\n{BODY}\n;9,5;10;11;30,5",
        "Name;1;2;3\nAnna Lang;12,5;;7\nName;1;2;3\nMax Roth;-3;10;4",
        "Rang;Name;Punkte;Spiele;1;2;3\n1;Anna Lang;19,5;2;12,5;x;7\n2;Max Roth;11;3;-3;10;4",
        "Name;Vorname;Verein;1;2;3;Schnitt\nLang;Anna;SV;12,5;;7;9,75\nRoth;Max;TV;-3;10;4;3,67",
        "Name;Kennzahl;1;2;3;Summe\nAnna Lang;44;12,5;-;7;19,5\nMax Roth;71;-3;10;4;11",
        "1;Anna Lang;19,5;12,5;-;7\n2;Max Roth;11;-3;10;4",
        'Name,1,2,3\nAnna Lang,"12,5",,7\nMax Roth,-3,10,4',
        "Anna Lang, 12.5, -, 7\nMax Roth, -3, +10, 4.0",
        "Name\t1\t2\t3\nAnna Lang\t12½\tentsch.\t7\nMax Roth\t-3\t10\t4",
        "| Name | 1 | 2 | 3 |\n|---|---|---|---|\n| Anna Lang | 12,5 | | 7 |\n| Max Roth |-3|10|4|",
        "Saison 2019\n1. Anna Lang 12,5 - 7 19,5\n2. Max Roth -3 10 4 11",
        "Platz Name Tag 1 Tag 2 Tag 3 Spiele\n1. Anna Lang 12,5 - 7 2\n2. Max Roth -3 10 4 3",
        "Name        Ort       1     2   3\nAnna Lang   Bad Ems   12,5  -   7\n"
        "Max Roth    Ulm       -3    10  4",
    ],
)
def test_the_layout_does_not_change_the_results(text):
    assert results(text) == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Name;Punkte\nAnna Lang;19,5\nMax Roth;11",
        "Anna Lang;19,5\nMax Roth;11",
        "Anna Lang,19.5\nMax Roth,11",
        "Anna Lang 19,5\nMax Roth 11",
        "1. Anna Lang: 19,5 Punkte\n2. Max Roth: 11 Punkte",
        "Anna Lang - 19,5\nMax Roth - 11",
        "Nr.;Name;Spiele;Siege;Pkt.\n1;Anna Lang;5;2;19,5\n2;Max Roth;4;1;11",
    ],
)
def test_a_total_alone_is_enough(text):
    assert results(text) == [("Anna Lang", [], 19.5), ("Max Roth", [], 11)]


def test_somebody_who_never_played_stays_and_a_sum_by_any_name_does_not():
    text = "Name;1;2\nEva;1;2\nJan;3;4\nMai;5;6\nOtto von Roth;;\nAlle;9;12\n\nKarl Lang"

    assert [name for name, _, _ in results(text)] == ["Eva", "Jan", "Mai", "Otto von Roth"]


def test_a_player_who_is_level_with_the_only_other_to_score_is_no_sum():
    assert len(results("Name;1;2;Summe\nEva;;;0\nJan;;;0\nMai;;1;1\nUta;;1;1")) == 4


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Eva;3;4;8", "Row 3 (Eva) adds up to 7, but its total is 8."),
        ("Eva;3,5;4;7", "adds up to 7,5, but its total is 7."),
        ("Eva;;;(4)", "dropped or negative"),
        ("Eva;3;vier;7", "In row 3, “vier” is not a number"),
        ("Eva;drei;vier;", "“drei” is not a number"),
        ("Eva;#DIV/0!;4;4", "“#DIV/0!” is not a number"),
        ("Eva;1.234;;", "In row 3, “1.234” could have decimals or be in the thousands"),
        ("Eva;(3);4;", "dropped or negative"),
        ("Eva;1000000;;", "beyond the limit"),
        (";3;4;7", "Row 3 has points, but no name"),
        ("Eva;3;4;7;7", "Row 3 has more cells than there are headings"),
    ],
)
def test_a_fault_names_its_row_and_spares_the_others(row, cause):
    first, faulty, last = read(f"Name;1;2;Summe\nAnna;1;2;3\n{row}\nOtto;2;2;4").results

    assert cause in str(faulty.fault)
    assert first.fault is last.fault is None


@pytest.mark.parametrize(
    ("text", "mark", "total"),
    [
        ("Name;Punkte\nEva;1.234", ",", 1234),
        ("Name;Punkte\nEva;1.234", ".", 1.234),
        ("Name;Punkte\nEva;1.234\nOtto;7,5", None, 1234),
        ("Name;1;2;Summe\nEva;600;634;1.234", None, 1234),
    ],
)
def test_thousands_are_told_from_decimals_by_a_choice_other_cells_or_the_sum(text, mark, total):
    assert results(text, decimal_mark=mark)[0][2] == total
    assert "“1.234” is read as" in str(read(text, decimal_mark=mark).results[0].notes[0])


def test_rounding_explains_a_small_difference_and_is_mentioned():
    (result,) = read("Name;1;2;3;Summe\nEva;3,33;3,33;3,33;10").results

    assert (result.total, result.fault) == (10, None)
    assert "rounding" in str(result.notes[0])


@pytest.mark.parametrize(("totals", "total"), [(Totals.SHEET, 9), (Totals.MATCHDAYS, 10)])
def test_a_club_that_drops_results_says_which_total_counts(totals, total):
    text = "Name;1;2;3;Summe\nEva;5;1;4;9"

    assert "as if only the best 2 counted" in str(read(text).results[0].fault)
    assert results(text, totals=totals) == [("Eva", [5, 1, 4], total)]


def test_the_total_shows_what_brackets_mean():
    assert results("Name;1;2;Summe\nEva;5;(1);5\nOtto;5;(1);4") == [
        ("Eva", [5, 1], 5),
        ("Otto", [5, -1], 4),
    ]


@pytest.mark.parametrize(
    ("heading", "cells", "places"),
    [
        ("Platz", ["3.", "1.", "2.", "4."], [3, 1, 2, 4]),
        ("Platz", ["1", "2", "", "4"], [1, 2, 2, 4]),
        ("Nr.", ["1", "2", "3", "4"], [1, 2, 3, 4]),
        ("Nr.", ["4", "1", "3", "2"], [1, 2, 2, 4]),
        ("Ort", ["Ulm", "Ems", "Hof", "Aue"], [1, 2, 2, 4]),
    ],
)
def test_places_are_the_sheets_own_or_else_follow_the_totals(heading, cells, places):
    text = "{};Name;Punkte\n{};Eva;9\n{};Otto;5\n{};Karl;5\n{};Uta;1".format(heading, *cells)

    assert [result.place for result in read(text).results] == places


def test_a_second_table_in_the_sheet_is_pointed_out():
    reading = read("Platz;Name;Punkte\n1;Eva;9\n2;Otto;5\nStaffel 2\n1;Karl;7")

    assert "Row 5 has the same place as row 2" in str(reading.results[2].notes[0])


def test_a_chosen_role_is_taken_from_the_guessed_column():
    text = "Name;1;2;Summe;Beste 1\nEva;5;1;6;5"

    assert results(text, roles={4: Role.TOTAL}, totals=Totals.SHEET) == [("Eva", [5, 1], 5)]


def test_a_workbook_has_dates_exact_numbers_and_sums_without_a_value():
    rows = [["Name", date(2019, 3, 5), date(2019, 3, 12), "Σ"], ["Eva", 1.234, 1 / 3, "=B2+C2"]]

    assert results(workbook(Liga=rows)) == [("Eva", [1.234, 0.3333], 1.5673)]


def test_a_formula_gives_its_saved_value_and_never_passes_for_an_absence():
    data, saved = workbook(Liga=[["Name", 1, 2], ["Eva", "=3+4", 1]]), io.BytesIO()
    with ZipFile(io.BytesIO(data)) as before, ZipFile(saved, "w") as after:
        for name in before.namelist():
            part = before.read(name).replace(b"<v />", b"<v></v>")
            after.writestr(name, part.replace(b"<v></v>", b"<v>7</v>"))

    assert "“=3+4” was saved without its value" in str(read(data).results[0].fault)
    assert results(saved.getvalue()) == [("Eva", [7, 1], 8)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name;E-Mail\nEva;eva@example.org", "No results were found"),
        ("Eva Lang 1 2 3\nOtto Roth 4 5", "Row 2 has fewer cells than row 1"),
        ("Eva" + ";1" * 99, "more than 99 columns"),
        ("Eva;1\n" * (MAX_ROWS + 1), "more than 5,000 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_table_of_results_is_refused(text, cause):
    with pytest.raises(Malformed, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "sheet", "file", "suggestion"),
    [
        (CLUB_SHEET, "", "a.csv", ("Vereinsmeisterschaft 2019", 2019, 1)),
        (f"Saison 2017/18 - 2. Liga\n{BODY}", "", "", ("Saison 2017/18", 2017, 2)),
        (
            f"Winterrunde\nName;5.3.98;6.4.98;7.5.98;Σ\n{BODY}",
            "",
            "",
            ("Winterrunde 1998", 1998, 1),
        ),
        (BODY, "Tabelle1", "Pokal_2021_Staffel_B.xlsx", ("Pokal 2021", 2021, 2)),
        (BODY, "2016", "Liga 2010-2020.xlsx", ("2016", 2016, 1)),
        (BODY, "", "", ("", None, 1)),
    ],
)
def test_the_season_is_suggested_from_titles_dates_and_the_file(text, sheet, file, suggestion):
    assert suggest(read(text), sheet, file) == suggestion
