"""What `benchmarks.faults` found, as rules."""

import shutil

import pytest
from asgiref.sync import async_to_sync
from django.db import InterfaceError, OperationalError, connection
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains

from games import tasks
from games.models import Heartbeat, Seat
from games.services import bots
from ops.server import heartbeat
from tests.support.matches import fresh, make_user, started_match

pytestmark = pytest.mark.django_db


def raising(error):
    def fail(*args, **kwargs):
        raise error

    return fail


@pytest.mark.parametrize("error", [OperationalError, InterfaceError])
def test_a_page_says_that_the_database_is_away(client, error):
    client.force_login(make_user())
    client.raise_request_exception = False
    with connection.execute_wrapper(raising(error("database or disk is full"))):
        response = client.get(reverse("games:home"))
    assertContains(response, "its disk is full", status_code=503)
    assert response["Retry-After"] == "5"


def test_the_api_says_that_the_database_is_away(client):
    client.raise_request_exception = False
    with connection.execute_wrapper(raising(OperationalError("database or disk is full"))):
        response = client.get("/api/v1/me", headers={"Authorization": "Bearer stammtisch_0"})
    assert response.status_code == 503
    assert "its disk is full" in response.json()["detail"]


@pytest.mark.parametrize(("free", "beats"), [(16 * 1024, False), (10**9, True)])
def test_the_heartbeat_stops_while_a_move_might_not_fit(
    settings, monkeypatch, tmp_path, free, beats
):
    settings.DATABASE_FOLDER = tmp_path
    usage = shutil.disk_usage(tmp_path)._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    monkeypatch.setattr(heartbeat, "close_old_connections", lambda: None)
    async_to_sync(heartbeat._beat)(timezone.now())
    assert Heartbeat.objects.exists() == beats


def test_a_row_is_not_put_aside_for_the_databases_fault(time, monkeypatch):
    match = started_match(Seat.Bot.EASY, "Anna")
    time.passes(1)
    with monkeypatch.context() as patch, pytest.raises(OperationalError):  # noqa: PT012
        patch.setattr(bots, "play_bot", raising(OperationalError("The server closed.")))
        tasks.sweep_bots()
    tasks.sweep_bots()
    assert match.moves.get().source == "bot"


@pytest.mark.parametrize(("turn_seconds", "lease"), [(5, 2), (10, 4.5), (120, 10)])
def test_a_bot_whose_worker_dies_still_moves_in_time(time, monkeypatch, turn_seconds, lease):
    match = started_match(Seat.Bot.EASY, "Anna", turn_seconds=turn_seconds)
    time.passes(1)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(bots, "think", raising(SystemExit))
        tasks.sweep_bots()
    time.passes(lease - 0.1)
    tasks.sweep_bots()
    assert not fresh(match).moves.exists()
    time.passes(0.1)
    tasks.sweep_bots()
    assert match.moves.get().source == "bot"


@pytest.mark.parametrize("error", [OperationalError, InterfaceError, ValueError])
def test_the_heartbeat_outlives_any_error(monkeypatch, error):
    monkeypatch.setattr(heartbeat, "beat", raising(error))
    monkeypatch.setattr(heartbeat, "close_old_connections", lambda: None)

    assert async_to_sync(heartbeat._beat)(timezone.now()) == heartbeat.LONGEST_PAUSE
