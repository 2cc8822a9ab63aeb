"""The queues in which requests wait for a thread. Each kind has its own, so none delays another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import TypeVar

from django.conf import settings
from django.core.exceptions import RequestAborted
from django.urls import Resolver404, resolve
from django.utils import timezone

from ops.monitoring.middleware import PROBES

Result = TypeVar("Result")

MAX_REQUESTS = 1000
#: Within this many seconds a page has sent a refused request again.
COMES_BACK_WITHIN = 8


class Overloaded(Exception):
    """The lane is full, or the request's turn or its answer did not come in time."""


class Lane:
    """Belongs to one event loop. Both limits are in seconds."""

    def __init__(self, name: str, *, threads: int, longest_wait: float, longest_run: float) -> None:
        self.threads = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self.longest_wait, self.longest_run = longest_wait, longest_run
        self._free = asyncio.Semaphore(threads)
        self._requests = 0
        #: When each request arrived that is still owed an answer, the earliest first.
        self._owed: dict[object, datetime] = {}

    @property
    def behind_since(self) -> datetime | None:
        return next(iter(self._owed.values()), None)

    async def run(self, job: Callable[[], Result], *, is_wanted: Callable[[], bool]) -> Result:
        """Raises `Overloaded`, or `RequestAborted` if it is not wanted when its turn comes."""
        ticket, grace = object(), 0
        self._owed[ticket] = timezone.now()
        self._requests += 1
        try:
            if self._requests > MAX_REQUESTS:
                raise TimeoutError
            return await self._run_in_turn(job, is_wanted)
        except TimeoutError:
            grace = COMES_BACK_WITHIN
            raise Overloaded from None
        finally:
            self._requests -= 1
            asyncio.get_running_loop().call_later(grace, self._owed.pop, ticket)

    async def _run_in_turn(
        self, job: Callable[[], Result], is_wanted: Callable[[], bool]
    ) -> Result:
        async with asyncio.timeout(self.longest_wait):
            await self._free.acquire()
        if not is_wanted():
            self._free.release()
            raise RequestAborted
        running = asyncio.get_running_loop().run_in_executor(self.threads, job)
        # A thread cannot be stopped, so it stays taken even if its request has been given up.
        running.add_done_callback(lambda _: self._free.release())
        async with asyncio.timeout(self.longest_run):
            return await asyncio.shield(running)


#: With the workers and the heartbeat, about as many threads as the database's pool has connections.
LANES = {
    "probes": Lane("probes", threads=1, longest_wait=3, longest_run=3),
    "moves": Lane("moves", threads=2, longest_wait=5, longest_run=5),
    "tables": Lane("tables", threads=2, longest_wait=8, longest_run=5),
    "pages": Lane("pages", threads=2, longest_wait=5, longest_run=15),
    "desk": Lane("desk", threads=1, longest_wait=20, longest_run=120),
    "heavy": Lane("heavy", threads=1, longest_wait=20, longest_run=120),
}
_BY_VIEW = {view: LANES[name] for name, views in settings.REQUEST_LANES.items() for view in views}


def lane_for(path: str) -> Lane:
    if path in PROBES:
        return LANES["probes"]
    try:
        return _BY_VIEW.get(resolve(path).view_name, LANES["pages"])
    except Resolver404:
        return LANES["pages"]


def served_until() -> datetime:
    """Every request of a table that arrived before this moment has been answered."""
    return min(LANES[name].behind_since or timezone.now() for name in ("moves", "tables"))
