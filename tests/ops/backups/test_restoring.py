import gzip
import json
from unittest.mock import patch

import pytest
from django.core.management import call_command

from accounts.models import User
from core.site import Site, current_site
from ops.backups import archive
from ops.backups.tasks import back_up_nightly
from ops.server.startup import bring_up_to_date
from tests.ops.backups.sites import STORED_SITES, command, play_on, restore
from tests.support.matches import make_user
from tests.support.own_site import set_site, write_legal

STORED = STORED_SITES[-1]


def names():
    return list(User.objects.values_list("name", flat=True))


def add_user(name):
    make_user(name)


def back_up_twice():
    back_up_nightly()
    back_up_nightly()


def upgrade_from_an_older_release():
    call_command("migrate", verbosity=0)
    make_user("Zoe")
    call_command("migrate", "sessions", "zero", verbosity=0)
    call_command("migrate", "account", "0001", verbosity=0)
    with patch("ops.server.startup._collect_static_files"):
        bring_up_to_date()
        bring_up_to_date()


def rows_of(site, path):
    assert command(site, "backup", path).startswith("Wrote")
    return sorted(json.dumps(line, sort_keys=True, default=str) for line in archive.read_body(path))


@pytest.mark.postgres
def test_a_club_moves_from_sqlite_to_postgresql_in_mid_round(new_site, tmp_path):
    laptop, server = new_site(DATABASE_URL="", REDIS_URL="", empty=True), new_site(empty=True)
    restore(laptop, STORED)
    played = laptop.call(play_on)
    before = rows_of(laptop, tmp_path / "club.gz")
    restore(server, tmp_path / "club.gz")
    assert rows_of(server, tmp_path / "again.gz") == before
    assert server.call(play_on) == played


def test_a_site_in_use_is_replaced_only_on_request_and_is_kept(new_site, tmp_path):
    site = new_site()
    site.call(add_user, "Zoe")
    key = (site.data / "secret_key").read_text()
    assert "--overwrite" in command(site, "restore", STORED)

    # Whole and well-formed, so that only the database can find the fault.
    lines = gzip.decompress(STORED.read_bytes()).splitlines(keepends=True)
    at = next(n for n, line in enumerate(lines) if b'"games.seat"' in line)
    lines[at + 1] = b"[9999" + lines[at + 1][lines[at + 1].index(b",") :]
    (tmp_path / "bad.gz").write_bytes(gzip.compress(b"".join(lines)))
    assert "is unchanged" in command(site, "restore", tmp_path / "bad.gz", "--overwrite")
    assert (site.call(names), (site.data / "secret_key").read_text()) == (["Zoe"], key)

    kept = restore(site, STORED, "--overwrite").rpartition("kept in ")[2]
    assert "Änne" in site.call(names)
    assert (site.data / "secret_key").read_text() == archive.read_header(STORED).secret_key
    restore(site, kept, "--overwrite")
    assert (site.call(names), (site.data / "secret_key").read_text()) == (["Zoe"], key)


def test_a_running_site_is_backed_up_at_night_and_cannot_be_restored_over(new_site):
    site = new_site(STAMMTISCH_BACKUPS="2").start()
    assert "is using" in command(site, "restore", STORED, "--overwrite")
    shelf = site.data / "backups"
    shelf.mkdir()
    old = ["nightly-20200101T030000Z.jsonl.gz", "nightly-20200102T030000Z.jsonl.gz"]
    for name in [*old, "own.gz"]:
        (shelf / name).touch()
    site.call(back_up_twice)
    older, latest, own = sorted(shelf.iterdir())
    assert (older.name, own.name) == (old[1], "own.gz")
    assert list(archive.read_body(latest))


def test_sqlite_is_backed_up_before_it_migrates_and_that_restores_forwards(new_site):
    old, new = new_site(DATABASE_URL="", REDIS_URL="", empty=True), new_site()
    old.call(upgrade_from_an_older_release)
    (backup,) = (old.data / "backups").iterdir()
    assert ("sessions", "0001_initial") not in archive.read_header(backup).migrations
    restore(new, backup)
    assert new.call(names) == ["Zoe"]
    assert "[ ]" not in command(new, "showmigrations")


def set_up_the_site():
    set_site(name="Zur Krähe", guests_may_play=False)
    write_legal()


def test_the_sites_settings_and_legal_pages_are_restored(new_site, tmp_path):
    site, other = new_site(), new_site()
    site.call(set_up_the_site)
    command(site, "backup", tmp_path / "club.gz")

    restore(other, tmp_path / "club.gz")

    restored = other.call(current_site)
    assert restored == Site(name="Zur Krähe", guests_may_play=False, legal_pages=("imprint",))
