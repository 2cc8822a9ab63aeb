import gzip
import json
import stat
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import User
from ops.backups import archive
from ops.backups.errors import BackupError
from ops.backups.making import make_backup
from ops.backups.restoring import check_backup
from tests.ops.backups.sites import STORED_SITES
from tests.support.matches import at_once, play, started_match

WHOLE = STORED_SITES[0].read_bytes()
LINES = gzip.decompress(WHOLE).splitlines(keepends=True)


def packed(*lines):
    return gzip.compress(b"".join(lines))


def with_header(**changes):
    return packed(json.dumps(json.loads(LINES[0]) | changes).encode() + b"\n", *LINES[1:])


BAD_FILES = {
    "empty": (b"", "not a Stammtisch backup"),
    "a database": (b"SQLite format 3\0", "not a Stammtisch backup"),
    "other JSON": (packed(b"[1]\n"), "not a Stammtisch backup"),
    "deep JSON": (packed(b"[" * 100_000), "not a Stammtisch backup"),
    "half": (WHOLE[: len(WHOLE) // 2], "cut short"),
    "no last byte": (WHOLE[:-1], "cut short"),
    "no ending": (packed(*LINES[:-1]), "cut short"),
    "wrong checksum": (WHOLE[:-8] + b"\0\0\0\0" + WHOLE[-4:], "damaged"),
    "a row less": (packed(*LINES[:-3], *LINES[-2:]), "damaged"),
    "twice": (WHOLE * 2, "damaged"),
    "no key": (with_header(secret_key=None), "header is incomplete"),
    "newer format": (with_header(version=2), "newer Stammtisch"),
    "newer tables": (with_header(migrations=[["games", "9999_later"]]), "newer Stammtisch"),
    "other tables": (with_header(migrations=[["sessions", "0001_initial"]]), "not those of"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_without_opening_the_database(tmp_path, kind):
    content, words = BAD_FILES[kind]
    (tmp_path / "bad").write_bytes(content)
    with pytest.raises(BackupError, match=words):
        call_command("restore", tmp_path / "bad", overwrite=True)


def test_no_flipped_bit_and_no_cut_goes_unnoticed(tmp_path):
    path, rng = tmp_path / "bad", Random(1)
    for _ in range(40):
        at = rng.randrange(100, len(WHOLE) - 10)
        flipped = WHOLE[:at] + bytes([WHOLE[at] ^ 1 << rng.randrange(8)]) + WHOLE[at + 1 :]
        for content in (flipped, WHOLE[:at]):
            path.write_bytes(content)
            with pytest.raises(BackupError):
                check_backup(path=path)


def test_a_backup_is_one_snapshot_and_holds_up_no_move(transactional_db, tmp_path):
    match, path, moved = started_match(), tmp_path / "club.gz", []

    def move_midway(execute, sql, *arguments):
        if 'FROM "games_match"' in sql:
            moved.extend(at_once(lambda: play(match)))
        return execute(sql, *arguments)

    with connection.execute_wrapper(move_midway):
        make_backup(path=path)
    assert moved == [match.moves.get()]
    lines = list(archive.read_body(path))
    at = next(n for n, line in enumerate(lines) if getattr(line, "model", "") == "games.move")
    assert isinstance(lines[at + 1], archive.Heading)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_backup_that_fails_leaves_the_earlier_file(transactional_db, tmp_path):
    path = tmp_path / "club.gz"
    path.write_bytes(WHOLE)

    def fail_midway(execute, sql, *arguments):
        if User._meta.db_table in sql:
            raise OSError(28, "No space left on device")
        return execute(sql, *arguments)

    with connection.execute_wrapper(fail_midway), pytest.raises(BackupError, match="No space"):
        make_backup(path=path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [WHOLE]


def test_a_backup_replaces_only_a_backup_and_only_on_request(tmp_path):
    path = tmp_path / "notes"
    path.write_text("Dear diary")
    with pytest.raises(CommandError, match="exists"):
        call_command("backup", path)
    with pytest.raises(CommandError, match="not a Stammtisch backup"):
        call_command("backup", path, overwrite=True)
