"""Celery's workers and scheduler, each a thread of this process.

A worker takes one task at a time, and runs it in its own thread. It so holds back no task that
another could run, and a tick that has waited too long expires before it starts.
"""

import logging
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from celery import beat, current_app, signals
from celery.worker import state
from django.db import close_old_connections
from kombu.exceptions import OperationalError

from ops.server.celery_app import create_app
from ops.server.scheduler import Scheduler

logger = logging.getLogger(__name__)

Job = Callable[[], None]

# Clocks have a worker to themselves, so that nothing can delay them. So has each kind of work that
# waits, for a child that thinks or for other people's servers, so that it can delay nothing else.
WORKERS_BY_QUEUE = {"clocks": 1, "default": 2, "bots": 2, "reviews": 1, "outgoing": 2, "backups": 1}
RESTART_SECONDS = 1
GRACE_SECONDS = 3


def workers(queues: Sequence[str] = tuple(WORKERS_BY_QUEUE)) -> list[Job]:
    return [partial(_work, queue) for queue in queues for _ in range(WORKERS_BY_QUEUE[queue])]


def scheduler() -> None:
    beat.Service(current_app, scheduler_cls=Scheduler).start()


@contextmanager
def running(jobs: Sequence[Job]) -> Iterator[None]:
    """Keep the jobs going for the length of the block, then let tasks in progress finish."""
    # Registering tasks is not thread-safe, so it is done before any thread starts.
    current_app.loader.import_default_modules()
    current_app.finalize()
    signals.task_prerun.connect(_release_connections)
    signals.task_postrun.connect(_release_connections)
    for job in jobs:
        threading.Thread(target=_keep_going, args=[job], daemon=True).start()
    try:
        yield
    finally:
        # An exit code: each worker stops before its next task.
        state.should_stop = 0  # type: ignore[assignment]
        deadline = time.monotonic() + GRACE_SECONDS
        while state.active_requests and time.monotonic() < deadline:
            time.sleep(0.02)


@contextmanager
def until_interrupted() -> Iterator[None]:
    """End the block quietly at Ctrl-C or SIGTERM."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


def _work(queue: str) -> None:
    # An application remembers which queues its worker reads, so each worker has its own.
    with create_app() as own_app:
        own_app.WorkController(
            queues=[queue],
            pool_cls="solo",
            concurrency=1,
            # Celery has one event loop to a process, which workers cannot share.
            use_eventloop=False,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        ).start()


def _keep_going(job: Job) -> None:
    while state.should_stop is None:
        try:
            with current_app.connection_for_write() as broker:
                broker.ensure_connection(max_retries=0)
            job()
        except OperationalError as error:
            logger.warning("Clocks and bots are waiting for Redis: %s", error)
        except Exception:
            logger.exception("A Celery thread failed, and will start again.")
        time.sleep(RESTART_SECONDS)


def _release_connections(**kwargs: object) -> None:
    """Treat a task as Django treats a request. A pooled connection goes back to its pool."""
    close_old_connections()
