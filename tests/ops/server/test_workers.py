from unittest.mock import patch
from uuid import uuid4

import pytest
from kombu.exceptions import OperationalError

from config.celery import app
from games.models import Heartbeat
from games.tasks import play_bot
from ops.server.redis_relay import publish
from ops.server.workers import WORKERS_BY_QUEUE
from tests.ops.server import probes
from tests.support.http import connect, fetch
from tests.support.redis_server import free_port
from tests.support.site import wait_until


def two_sweeps():
    """Return once the sweep of the clocks has run twice more, or fail."""
    sweep = Heartbeat.objects.exclude(part=Heartbeat.Part.WEB).values_list("seen_at", flat=True)
    seen = {None, sweep.first()}
    before = len(seen)
    wait_until(lambda: seen.add(sweep.first()) or len(seen) == before + 2)
    return "swept"


def queue_a_task_in_vain():
    # A retry would sleep first, and so raise a TypeError.
    with patch("kombu.utils.functional.sleep", None), pytest.raises(OperationalError) as failure:
        play_bot.delay("")
    return failure.type


def next_event(stream):
    while not (line := stream.readline()).startswith(b"event: "):
        assert line, "the stream has ended"
    return line.split()[1].decode()


def test_every_scheduled_task_exists_and_only_clocks_use_their_queue():
    app.loader.import_default_modules()
    queues = {name: app.amqp.router.route({}, name)["queue"].name for name in app.tasks}

    assert {entry["task"] for entry in app.conf.beat_schedule.values()} <= set(queues)
    assert [name for name in queues if queues[name] == "clocks"] == ["games.tasks.sweep_clocks"]
    assert {name for name in queues if queues[name] == "bots"} == {
        "games.tasks.play_bot",
        "games.tasks.sweep_bots",
    }
    assert all((queues[name] == "reviews") == ("review" in name) for name in queues)
    assert set(queues.values()) <= set(WORKERS_BY_QUEUE)
    assert {name for name in queues if queues[name] == "outgoing"} == {
        "accounts.tasks.sweep_mail",
        "accounts.tasks.sweep_push",
        "leagues.tasks.sweep_webhooks",
    }


def test_the_server_sweeps_by_itself(site):
    assert site.call(two_sweeps) == "swept"


def test_clocks_tick_while_other_workers_are_busy_and_hold_no_pooled_connection(new_site, settings):
    seen = new_site().call(probes.tick_while_other_workers_are_busy)

    later = "fresh" if settings.DATABASE_URL else "kept"
    assert seen == ["busy", "busy", "fresh", later, later]


@pytest.mark.redis
def test_separate_processes_outlive_a_restart_of_redis(new_site, own_redis):
    site = new_site(REDIS_URL=own_redis.url).start("--web-only")
    worker, beat = site.spawn("worker"), site.spawn("beat")
    match_id = uuid4()
    assert site.call(two_sweeps) == "swept"

    with connect(site) as connection:
        connection.request("GET", f"/live/{match_id}")
        stream = connection.getresponse()
        assert next_event(stream) == "changed"  # Every stream begins so.
        site.call(publish, str(match_id))
        assert next_event(stream) == "changed"

        own_redis.kill()
        site.call(publish, str(match_id))
        assert fetch(site, "/accounts/login/").status == 200

        own_redis.start()
        assert next_event(stream) == "changed"  # For whatever was missed.
        assert site.call(two_sweeps) == "swept"

    assert [process.stop() for process in (beat, worker, site.server)] == [0, 0, 0]
    for process in site.processes:
        assert "Traceback" not in process.output


@pytest.mark.redis
def test_queuing_a_task_fails_without_retries_while_redis_is_away(new_site):
    site = new_site(REDIS_URL=f"redis://127.0.0.1:{free_port()}/0")

    assert site.call(queue_a_task_in_vain) is OperationalError
