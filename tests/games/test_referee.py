"""The referee command. These tests have no access to the database."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.records import MAX_BYTES
from tests.games.records.samples import zaxo_record, zaxo_round

TEXT = json.dumps(zaxo_record(zaxo_round()), ensure_ascii=False, indent=2)
SOUND = {"ok": True, "totals": [-54, 30], "legal": [[], []]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_is_read_however_an_editor_saved_it(tmp_path, capsys, encoding):
    path = tmp_path / "match.json"
    path.write_text(TEXT, encoding=encoding, newline="\r\n")
    call_command("referee", path)
    assert json.loads(capsys.readouterr().out) == SOUND


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b'{\n"format": 1,,', "line 2, column 13"),
        (bytes(range(255, 0, -1)), "not JSON"),
        (b"[" * 100_000, "nests too deeply"),
        (b"9" * 100_000, "too long"),
        (b" " * (MAX_BYTES + 1), "at most 5 MB"),
    ],
    ids=["empty", "broken", "binary", "deep", "long number", "huge"],
)
def test_a_file_that_is_no_json_gets_a_verdict(tmp_path, capsys, content, cause):
    path = tmp_path / "match.json"
    path.write_bytes(content)
    with pytest.raises(CommandError, match="1 of 1"):
        call_command("referee", path)
    verdict = json.loads(capsys.readouterr().out)
    assert cause in verdict.pop("reason")
    assert verdict == {"ok": False, "round": None, "action": None}


@pytest.mark.parametrize(
    ("names", "oks", "status"),
    [
        (["good.json", "good.json"], [True, True], 0),
        (["missing.json", "good.json", "."], [False, True, False], 1),
    ],
)
def test_each_file_gets_a_line_and_the_status_sums_them_up(tmp_path, names, oks, status):
    (tmp_path / "good.json").write_text(TEXT, encoding="utf-8")
    manage = Path(__file__).resolve().parents[2] / "manage.py"
    result = subprocess.run(
        [sys.executable, manage, "referee", *names],
        cwd=tmp_path,
        env=os.environ | {"STAMMTISCH_DATA": str(tmp_path / "data"), "DATABASE_URL": ""},
        capture_output=True,
        text=True,
        check=False,
    )
    assert [json.loads(line)["ok"] for line in result.stdout.splitlines()] == oks
    assert result.returncode == status
    assert not list(tmp_path.rglob("*.sqlite3"))
