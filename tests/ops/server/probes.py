"""Scenes for real workers. Each runs in a process of its own, and returns what it saw."""

import threading
from queue import Queue

from celery import shared_task
from django.db import connection

from ops.server.workers import WORKERS_BY_QUEUE, running, workers

reports = Queue()
released = threading.Event()


@shared_task
def dawdle():
    reports.put("busy")
    released.wait(60)


@shared_task
def query():
    reports.put("kept" if connection.connection else "fresh")
    connection.ensure_connection()


def tick_while_other_workers_are_busy():
    seen = []
    with running(workers()):
        for _ in range(WORKERS_BY_QUEUE["default"]):
            dawdle.delay()
            seen.append(reports.get(timeout=20))
        for _ in range(3):
            query.apply_async(queue="clocks")
            seen.append(reports.get(timeout=20))
        released.set()
    return seen
