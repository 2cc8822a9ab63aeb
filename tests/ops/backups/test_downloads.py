from datetime import UTC, datetime

import pytest
from asgiref.sync import async_to_sync
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from games.models import Event
from leagues.disputes.selectors.stepper import stepper_for
from ops.backups import archive, storage
from ops.backups.tasks import is_due
from tests.support.disputes import administrator
from tests.support.matches import all_ready, fresh, make_user, play_round, started_match


@pytest.fixture(autouse=True)
def _own_shelf(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def shelve():
    path = storage.next_path(storage.Occasion.NIGHTLY)
    header = archive.Header(made_at=timezone.now(), migrations=[("a", "b")], secret_key="key")
    archive.write(path, header, [])
    return reverse("admin:backup", args=[path.name])


def sign_in(client, user):
    user.set_password("a long password")
    user.save()
    client.force_login(user)
    client.post(reverse("account_reauthenticate"), {"password": "a long password"})


def looks_at(match):
    return match.events.filter(kind=Event.Kind.LOOKED).count()


@async_to_sync
async def body_of(response):
    return b"".join([chunk async for chunk in response])


def test_a_download_is_a_look_at_the_rounds_that_it_holds_and_that_still_run(db, client):
    running, moved_on = started_match(), started_match()
    url = shelve()
    all_ready(play_round(moved_on))
    later = started_match()
    sign_in(client, administrator())
    assert url in client.get(reverse("admin:backups")).text
    assert "1 running match." in client.get(url).text
    assert looks_at(running) == 0
    for _ in range(2):
        assert body_of(client.post(url)) == storage.backups()[0].path.read_bytes()
    assert [looks_at(match) for match in (running, moved_on, later)] == [1, 0, 0]
    round_ = fresh(running).round
    assert stepper_for(arbiter=administrator(), round_=round_, through=None, at=None) is None
    client.force_login(running.host)
    assert "downloaded a backup" in client.get(running.get_absolute_url()).text


def test_an_administrator_who_plays_must_leave_it_to_another_or_else_promise(db, client):
    match, other = started_match(administrator(), "Ben"), administrator("Berta")
    url = shelve()
    sign_in(client, administrator())
    assert "Berta" in client.get(url).text
    assert client.post(url, {"promise": "on"}).status_code == 403
    User.objects.filter(pk=other.pk).update(is_active=False)
    assert (client.post(url).status_code, looks_at(match)) == (403, 0)
    assert (client.post(url, {"promise": "on"}).status_code, looks_at(match)) == (200, 1)


def test_only_an_administrator_who_has_just_given_their_password_gets_a_backup(db, client):
    url, staff = shelve(), make_user()
    User.objects.filter(pk=staff.pk).update(is_staff=True)
    client.force_login(staff)
    assert client.get(reverse("admin:backups")).status_code == client.post(url).status_code == 403
    admin = administrator()
    admin.set_password("a long password")
    admin.save()
    client.force_login(admin)
    assert client.post(url).url.startswith(reverse("account_reauthenticate"))
    assert client.post(reverse("admin:backup", args=[".."])).status_code == 404


def test_a_backup_is_due_at_three_in_the_sites_time_zone(settings):
    settings.TIME_ZONE = "Europe/Berlin"
    storage.folder().mkdir()
    (storage.folder() / "nightly-20270101T020500Z.jsonl.gz").touch()
    assert not is_due(datetime(2027, 1, 2, 1, 59, tzinfo=UTC))
    assert is_due(datetime(2027, 1, 2, 2, 0, tzinfo=UTC))
