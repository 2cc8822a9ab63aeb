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
from django.utils.crypto import constant_time_compare
from django.utils.module_loading import import_string

from core.live.keys import key_to

#: The events: a match or a league has changed; its chat has; entrants have new tables, or none.
CHANGED, CHAT, DRAW = "changed", "chat", "draw"
#: A change that pages need not hurry to show.
MINOR = "minor"

#: The id of the page whose request is being served. The answer tells it, so its stream need not.
acting_page: ContextVar[str] = ContextVar("acting_page", default="")


class News(str):
    """The id of a match or league, which also carries the event and the page that is spared it.

    With a key, it is private, and reaches only the streams that were opened with that key.
    A `LIVE_PUBLISHER` that passes on only the id wakes every page, as for `CHANGED`.
    """

    __slots__ = ("event", "key", "spared_page")
    event: str
    key: str
    spared_page: str

    def __new__(
        cls, subject: str, event: str = CHANGED, spared_page: str = "", key: str = ""
    ) -> Self:
        news = super().__new__(cls, subject)
        news.event, news.spared_page, news.key = event, spared_page, key
        return news


class Listener:
    """One stream's doorbell. Like events that come faster than it sends are folded into one."""

    def __init__(self, page: str = "", key: str = "") -> None:
        self.page = page
        self.key = key
        self.rung = asyncio.Event()
        self.closed = False
        self._events: set[str] = set()
        self._loop = asyncio.get_running_loop()

    def is_to_hear(self, news: News) -> bool:
        is_echo = bool(news.spared_page) and self.page == news.spared_page
        return not is_echo and (not news.key or constant_time_compare(self.key, news.key))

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
def listening(match_id: str, page: str = "", key: str = "") -> Iterator[Listener]:
    listener = Listener(page, key)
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
            if listener.is_to_hear(news):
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


def announce(
    subject: UUID, event: str = CHANGED, *, spared_page: str = "", private: bool = False
) -> None:
    """Once the transaction commits, wake the streams at `/live/<subject>` in every process.

    The page that is acting is spared, unless another is named. Private news wakes only the streams
    at the subject's `keyed_path`.
    """
    publish = import_string(settings.LIVE_PUBLISHER)
    key = key_to(subject) if private else ""
    news = News(str(subject), event, spared_page or acting_page.get(), key)
    transaction.on_commit(partial(publish, news))
