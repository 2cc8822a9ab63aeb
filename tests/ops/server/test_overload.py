"""A real server that is busy, or whose clients or database hang."""

import asyncio
import resource
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from unittest.mock import patch

import psycopg
import pytest
import time_machine
from asgiref.testing import ApplicationCommunicator
from django.utils import timezone

from config.celery import app
from ops.server import handlers, lanes, startup, web, workers
from ops.server.scheduler import LONGEST_QUEUE, Scheduler
from tests.support.http import fetch
from tests.support.matches import started_match
from tests.support.site import wait_until


async def ask(path, *, language="en"):
    headers = [(b"host", b"localhost"), (b"accept-language", language.encode())]
    scope = {"type": "http", "method": "GET", "path": path, "headers": headers}
    client = ApplicationCommunicator(handlers.PageHandler(), scope)
    await client.send_input({"type": "http.request"})
    start, body = await client.receive_output(60), await client.receive_output(60)
    return start["status"], dict(start["headers"]), body["body"].decode()


def ask_while_pages_are_busy():
    table = started_match().get_absolute_url()

    async def scene():
        released = threading.Event()
        busy = [
            asyncio.create_task(lanes.LANES[name].run(released.wait, is_wanted=lambda: True))
            for name in ("heavy", "pages", "pages")
        ]
        lanes.LANES["pages"].longest_wait = 0.01
        paths = ["/healthz", table, "/lobby/", "/api/v1/me"]
        answers = [await ask(path, language="de") for path in paths]
        released.set()
        await asyncio.gather(*busy)
        return answers

    return asyncio.run(scene())


def test_tables_and_probes_are_served_while_other_pages_are_told_to_come_back(new_site):
    health, table, page, api = new_site().call(ask_while_pages_are_busy)

    assert health[2] == "The clock sweep has never run.\n"
    assert table[0] == 200
    for status, headers, text in (page, api):
        assert (status, headers[b"Retry-After"]) == (503, b"2")
        assert "ausgelastet" in text
    assert b"Refresh" in page[1]
    assert api[1][b"Content-Type"] == b"application/json"


def test_clients_that_stall_are_hung_up_on(site):
    beginnings = [
        b"",
        b"\r\n",
        b"GET / HTTP/1.1\r\nHost: loc",
        b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf",
    ]
    with ExitStack() as stack:
        address = "127.0.0.1", site.port
        clients = [stack.enter_context(socket.create_connection(address)) for _ in beginnings]
        for client, beginning in zip(clients, beginnings, strict=True):
            client.settimeout(3 * web.STALL_SECONDS)
            client.sendall(beginning)

        assert [client.recv(1) for client in clients] == [b""] * len(clients)


@pytest.mark.postgres
def test_a_database_that_hangs_gives_503_and_no_restart_is_needed(new_site):
    site = new_site().start()
    wait_until(lambda: fetch(site, "/healthz").status == 200)

    with psycopg.connect(site.env["DATABASE_URL"]) as hog, ThreadPoolExecutor() as pool:
        hog.execute("LOCK TABLE games_heartbeat")
        hog.execute("LOCK TABLE games_match")
        answers = list(pool.map(lambda path: fetch(site, path), ["/healthz", *["/lobby/"] * 3]))

    assert {(each.status, each.headers["Retry-After"]) for each in answers} == {(503, "2")}
    assert wait_until(lambda: fetch(site, "/healthz").status == 200)
    assert fetch(site, "/lobby/").status == 200


@pytest.mark.parametrize(
    ("hard", "raised"), [(4096, 4096), (resource.RLIM_INFINITY, startup.OPEN_FILES)]
)
def test_the_limit_on_open_files_is_raised(hard, raised):
    with patch("resource.getrlimit", return_value=(256, hard)), patch("resource.setrlimit") as set_:
        startup.raise_open_files_limit()

    set_.assert_called_once_with(resource.RLIMIT_NOFILE, (raised, hard))


def test_ticks_come_due_after_the_system_clock_is_set_back():
    entry = Scheduler(app).schedule["games.tasks.sweep_clocks"]

    with time_machine.travel(timezone.now() - timedelta(hours=1)):
        assert entry.is_due().next <= 1


def test_the_server_runs_this_scheduler_which_keeps_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    with patch.object(Scheduler, "tick", side_effect=SystemExit) as tick:
        workers.scheduler()

    assert tick.called
    assert not list(tmp_path.iterdir())


def tick_without_workers():
    scheduler = Scheduler(app)
    for _ in range(2 * LONGEST_QUEUE):
        scheduler.apply_entry(scheduler.schedule["games.tasks.sweep_clocks"], scheduler.producer)
    return scheduler.connection.default_channel.queue_declare("clocks").message_count


def test_ticks_do_not_pile_up_while_workers_are_away(new_site):
    assert new_site().call(tick_without_workers) == LONGEST_QUEUE
