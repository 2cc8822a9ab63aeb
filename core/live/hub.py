"""This process's open streams, by the id of their match or league. Any thread may wake them."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string


class Listener:
    """One stream's doorbell. Changes that come faster than it sends are folded into one."""

    def __init__(self) -> None:
        self.rung = asyncio.Event()
        self.closed = False
        self._loop = asyncio.get_running_loop()

    def ring(self) -> None:
        self._loop.call_soon_threadsafe(self.rung.set)

    def close(self) -> None:
        self.closed = True
        self.ring()


_lock = threading.Lock()
_listeners: dict[str, set[Listener]] = {}


@contextmanager
def listening(match_id: str) -> Iterator[Listener]:
    listener = Listener()
    with _lock:
        _listeners.setdefault(match_id, set()).add(listener)
    try:
        yield listener
    finally:
        with _lock:
            _listeners[match_id].remove(listener)
            if not _listeners[match_id]:
                del _listeners[match_id]


def deliver(match_id: str) -> None:
    with _lock:
        for listener in _listeners.get(match_id, ()):
            listener.ring()


def deliver_all() -> None:
    for listener in _everyone():
        listener.ring()


def close_all() -> None:
    for listener in _everyone():
        listener.close()


def _everyone() -> list[Listener]:
    with _lock:
        return [listener for listeners in _listeners.values() for listener in listeners]


def announce(subject: UUID) -> None:
    """Once the transaction commits, wake the streams at `/live/<subject>` in every process."""
    transaction.on_commit(partial(import_string(settings.LIVE_PUBLISHER), str(subject)))
