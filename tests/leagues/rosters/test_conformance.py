"""Lists in the shapes that other programs save, where they lie beside the checkout."""

from pathlib import Path

import pytest

from leagues.selectors.rosters import preview_of, read_rows

FOLDER = Path(__file__).resolve().parents[4] / "shared" / "rosters"
PEOPLE = [
    ("Jörg Weidlich", "joerg@example.org"),
    ("Ute Kranz", "ute@example.org"),
    ("Timo Baßler", "timo@example.org"),
]
NAMES = [(name, "") for name, _email in PEOPLE]


@pytest.mark.parametrize(
    ("file", "people", "left_out"),
    [
        ("jverein-export.csv", PEOPLE, []),
        ("google-forms.csv", PEOPLE, []),
        ("microsoft-forms.csv", PEOPLE, []),
        ("date-poll.csv", NAMES, ["above the people"] * 4),
        ("direction-marks.txt", NAMES, ["repeats row 2"]),
        ("lost-umlauts.csv", PEOPLE[1:2], ["letter of the name was lost"] * 2),
        ("odd-surname.csv", [NAMES[0], ("Ute Liste", ""), NAMES[2]], []),
    ],
)
def test_each_list_gives_its_people_and_a_cause_for_the_rest(file, people, left_out):
    if not FOLDER.exists():
        pytest.skip(f"the sample lists are not at {FOLDER}")

    lines = preview_of(read_rows((FOLDER / file).read_bytes())).lines

    assert [(line.name, line.email) for line in lines if line.is_taken] == people
    for line, cause in zip((line for line in lines if not line.is_taken), left_out, strict=True):
        assert cause in str(line.note)
