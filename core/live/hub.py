"""This process's open streams, by the id of their match or league. Any thread may wake them."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Self
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string

#: The events: a match or a league has changed; its chat has; entrants have new tables, or none.
CHANGED, CHAT, DRAW = "changed", "chat", "draw"
#: A change that pages need not hurry to show.
MINOR = "minor"

#: The id of the page whose request is being served. The answer tells it, so its stream need not.
acting_page: ContextVar[str] = ContextVar("acting_page", default="")


class News(str):
    """The id of a match or league, which also carries the event and the page that is spared it.

    A `LIVE_PUBLISHER` that passes on only the id wakes every page, as for `CHANGED`.
    """

    __slots__ = ("event", "spared_page")
    event: str
    spared_page: str

    def __new__(cls, subject: str, event: str = CHANGED, spared_page: str = "") -> Self:
        news = super().__new__(cls, subject)
        news.event, news.spared_page = event, spared_page
        return news


class Listener:
    """One stream's doorbell. Like events that come faster than it sends are folded into one."""

    def __init__(self, page: str = "") -> None:
        self.page = page
        self.rung = asyncio.Event()
        self.closed = False
        self._events: set[str] = set()
        self._loop = asyncio.get_running_loop()

    def ring(self, event: str = CHANGED) -> None:
        self._loop.call_soon_threadsafe(self._note, event)

    def take_events(self) -> list[str]:
        events, self._events = self._events, set()
        self.rung.clear()
        return sorted(events)

    def close(self) -> None:
        self.closed = True
        self.ring()

    def _note(self, event: str) -> None:
        self._events.add(event)
        self.rung.set()


_lock = threading.Lock()
_listeners: dict[str, set[Listener]] = {}


@contextmanager
def listening(match_id: str, page: str = "") -> Iterator[Listener]:
    listener = Listener(page)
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
    news = match_id if isinstance(match_id, News) else News(match_id)
    with _lock:
        for listener in _listeners.get(news, ()):
            if not news.spared_page or listener.page != news.spared_page:
                listener.ring(news.event)


def deliver_all() -> None:
    for listener in _everyone():
        listener.ring(CHANGED)
        listener.ring(CHAT)


def close_all() -> None:
    for listener in _everyone():
        listener.close()


def _everyone() -> list[Listener]:
    with _lock:
        return [listener for listeners in _listeners.values() for listener in listeners]


def announce(subject: UUID, event: str = CHANGED, *, spared_page: str = "") -> None:
    """Once the transaction commits, wake the streams at `/live/<subject>` in every process.

    The page that is acting is spared, unless another is named.
    """
    publish = import_string(settings.LIVE_PUBLISHER)
    news = News(str(subject), event, spared_page or acting_page.get())
    transaction.on_commit(partial(publish, news))
