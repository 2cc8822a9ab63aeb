"""Back up now."""

import resource
import secrets
import subprocess
from datetime import timedelta
from functools import partial
from unittest.mock import patch

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from ops.backups import archive, storage
from ops.backups.child import only_backup
from ops.backups.jobs import request_backup
from ops.backups.models import BackupJob
from ops.backups.tasks import sweep_backups
from tests.ops.backups.sites import command, restore

PAGE = "/admin/backups/"
POLLS = 'hx-trigger="every'


@pytest.fixture
def child(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    with patch("ops.backups.jobs.back_up_in_a_child") as child:
        child.side_effect = lambda path, on_progress: path.touch()
        yield child


def test_a_second_tap_makes_no_second_backup_and_the_page_follows_it(admin_client, child):
    def back_up(path, on_progress):
        on_progress(40)
        admin_client.post(PAGE)
        assert "Backing up: 40 %" in admin_client.get(PAGE, headers={"HX-Request": "true"}).text
        path.touch()

    child.side_effect = back_up
    admin_client.post(PAGE)
    assert POLLS in admin_client.post(PAGE, follow=True).text
    sweep_backups()
    sweep_backups()
    (backup,) = storage.backups()
    page = admin_client.get(PAGE).text
    assert "is ready" in page
    assert reverse("admin:backup", args=[backup.path.name]) in page
    assert POLLS not in page


def test_a_backup_whose_worker_died_is_begun_again(db, child):
    BackupJob.objects.create(percent=40)
    sweep_backups()
    assert (len(storage.backups()), BackupJob.objects.count()) == (1, 0)


def test_it_waits_for_another_backup_and_says_so(admin_client, child, time):
    request_backup()
    with only_backup():
        sweep_backups()
    time.passes(timedelta(minutes=2).total_seconds())
    assert "Another backup may be running" in admin_client.get(PAGE).text
    assert not storage.backups()


def test_a_failure_is_shown_with_its_cause_until_the_next_try(admin_client, child):
    storage.folder().touch()
    request_backup()
    sweep_backups()
    assert "File exists" in admin_client.get(PAGE).text
    storage.folder().unlink()
    for _ in range(storage.KEPT + 1):
        assert "File exists" not in admin_client.post(PAGE, follow=True).text
        sweep_backups()
    assert len(storage.backups()) == storage.KEPT


def back_up_on_request():
    request_backup()
    sweep_backups()
    return storage.backups()[0].path


def jobs():
    return BackupJob.objects.count()


def test_the_request_does_not_come_back_with_its_backup(new_site, tmp_path):
    site = new_site()
    path = site.call(back_up_on_request)
    assert any(isinstance(line, list) for line in archive.read_body(path))
    restore(site, path, "--overwrite")
    assert site.call(jobs) == 0
    assert "\n99%\n100%\nWrote" in command(site, "backup", tmp_path / "own.gz", "--progress")


def back_up_without_room():
    """The child may write no file past 1 MB, which it reaches in the middle of a table."""
    Session.objects.bulk_create(
        Session(f"{number}", secrets.token_hex(2000), timezone.now()) for number in range(1200)
    )
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (2**20, 2**20))
    request_backup()
    with patch("subprocess.Popen", partial(subprocess.Popen, preexec_fn=limit)):
        sweep_backups()
    return BackupJob.objects.get().error, list(storage.folder().iterdir())


def test_a_backup_that_runs_out_of_room_names_the_cause_and_leaves_no_file(new_site):
    error, files = new_site().call(back_up_without_room)
    assert error.startswith("Cannot write")
    assert (error.endswith("File too large."), files) == (True, [])
