import pytest

from leagues.rosters.fates import Known, Line, decide
from leagues.rosters.ticks import overrule

A, B = "a@example.org", "b@example.org"


def decided(rows, members=()):
    lines = [Line(number, *row) for number, row in enumerate(rows, start=1)]
    return decide(lines, [Known(pk, *member) for pk, member in enumerate(members, start=1)])


@pytest.mark.parametrize(
    ("rows", "members", "fates"),
    [
        ([("Karl Roth", A), ("ROTH, Karl", A), ("karl roth", "")], [], "new duplicate duplicate"),
        (
            [("ÖMER YILMAZ", ""), ("Y\u0131lmaz, Ömer", "")],
            [("ömer y\u0131lmaz", A)],
            "known duplicate",
        ),
        ([("Eva Bär", "")], [("Eva Bar", "")], "new"),
        ([("Karl", A), ("Karl", B), ("Karl", B)], [], "new new duplicate"),
        ([("Karl", A), ("Anna", A)], [], "new new"),
        ([("Karl", A), ("Anna", A)], [("Anna", A)], "new known"),
        ([("Karl", "")], [("Karl", A)], "known"),
        ([("Karl", A)], [("Karl", A.upper())], "known"),
        ([("Karl", A)], [("Karl", "")], "email_added"),
        ([("Karl", A)], [("Karl", B)], "skipped"),
        ([("J?rg", A)], [("Jörg", A)], "known"),
        ([("Jörg", A)], [("J?rg", A)], "known"),
        ([("Karl", A), ("Karl", B)], [("Karl", B)], "new known"),
        ([("Karl", A), ("Karl", B)], [("Karl", "")], "skipped skipped"),
        ([("Karl", "")], [("Karl", A), ("Karl", B)], "skipped"),
        ([("Karl Roth", A)], [("Karl", A)], "known"),
        ([("Anna Roth", A)], [("Karl Roth", A)], "new"),
        ([("Karl", A)], [("Karl", A, True)], "skipped"),
        ([("Karl", A)], [("Karl", B, True)], "new"),
    ],
)
def test_a_row_is_matched_by_name_and_address_together(rows, members, fates):
    assert [line.fate for line in decided(rows, members)] == fates.split()


def test_a_duplicate_names_its_original_and_hands_it_an_address():
    first, second = decided([("Karl", ""), ("Karl", A)])

    assert first.email == A
    assert str(second.note) == "It repeats row 1."


@pytest.mark.parametrize(
    ("rows", "members", "ticks", "fates"),
    [
        ([("Karl", ""), ("Karl", "")], [], {2: True}, "new new"),
        ([("Karl", ""), ("Karl", "")], [], {1: False}, "skipped duplicate"),
        ([("Karl", ""), ("Karl", "")], [("Karl", "")], {2: True}, "known new"),
        ([("Karl", ""), ("Karl", "")], [("Karl", "")], {1: False, 2: True}, "skipped known"),
        ([("Karl", A), ("Karl", B)], [("Karl", "")], {2: True}, "skipped email_added"),
        ([("Karl", A)], [("Karl", B)], {1: True}, "new"),
        ([("Karl", A)], [("Karl", A)], {1: True, 9: False}, "known"),
    ],
)
def test_a_tick_changes_no_row_but_its_own(rows, members, ticks, fates):
    known = [Known(pk, *member) for pk, member in enumerate(members, start=1)]

    lines = overrule(decided(rows, members), known, {f"{n}-0": tick for n, tick in ticks.items()})

    assert [line.fate for line in lines] == fates.split()
    assert all(line.member is None for line in lines if line.fate in ("new", "skipped"))
