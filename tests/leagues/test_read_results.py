import json

import pytest
from django.core.management import CommandError, call_command

from tests.leagues.past.sheets import CLUB_SHEET, workbook


def test_results_are_printed_without_a_database_and_the_rest_is_explained(tmp_path, capsys):
    (file := tmp_path / "2019.csv").write_text(CLUB_SHEET, encoding="utf-8")

    call_command("read_results", file)

    out, err = capsys.readouterr()
    assert json.loads(out) == [
        {"name": "Müller, Anna", "scores": [12.5, None, 7], "total": 19.5},
        {"name": "Karl Weiß", "scores": [-3, 10, 4], "total": 11},
        {"name": "Otto Roth", "scores": [None, 0, 2], "total": 2},
    ]
    assert "Row 7 is left out" in err


@pytest.mark.parametrize(
    ("content", "cause", "option", "total"),
    [
        (b"Name;1;2;Summe\nEva;3;4;8", "Row 2 .* adds up to 7", "--totals=matchdays", 7),
        (b"Name;Summe\nEva;1.234", "row 2, “1.234”", "--decimal-mark=,", 1234),
        (workbook(A=[["Eva", 1]], B=[["Eva", 2]]), "“A”, “B”", "--sheet=B", 2),
    ],
    ids=["sum", "number", "sheet"],
)
def test_a_doubt_is_an_error_that_names_the_option_that_settles_it(
    tmp_path, capsys, content, cause, option, total
):
    (file := tmp_path / "table").write_bytes(content)

    with pytest.raises(CommandError, match=cause) as error:
        call_command("read_results", file)
    call_command("read_results", file, option)

    assert option.partition("=")[0] in str(error.value)
    assert json.loads(capsys.readouterr().out)[0]["total"] == total
