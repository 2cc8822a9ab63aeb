import json

import pytest
from django.core.management import CommandError, call_command


def test_people_are_printed_without_a_database_and_the_rest_is_explained(tmp_path, capsys):
    rows = ["Name;E-Mail", "Käthe;", "Käthe;", "Otto;otto.example.org", "N" * 41, "A\u202eB"]
    (file := tmp_path / "club.csv").write_text("\n".join(rows), encoding="utf-8")

    call_command("read_roster", file)

    out, err = capsys.readouterr()
    assert json.loads(out) == [{"name": "Käthe", "email": ""}]
    causes = ["repeats row 2", "not an e-mail address", "40 characters", "direction overrides"]
    for row, (line, cause) in enumerate(zip(err.splitlines(), causes, strict=True), start=3):
        assert line.startswith(f"Row {row} is left out")
        assert cause in line


def test_a_guessed_column_is_named(tmp_path, capsys):
    (file := tmp_path / "club.csv").write_text("7;Eva Lang;eva@example.org")

    call_command("read_roster", file)

    assert capsys.readouterr().err.splitlines() == [
        "The name is taken from column 2, which is a guess.",
        "The email is taken from column 3, which is a guess.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        ("%PDF", "PDF"),
        ("a@example.org", "No row"),
        ("Roth;Otto", "not clear"),
    ],
)
def test_a_file_that_yields_nobody_is_an_error(tmp_path, content, cause):
    if content:
        (tmp_path / "club").write_text(content)

    with pytest.raises(CommandError, match=cause):
        call_command("read_roster", tmp_path / "club")
