"""Today's scripts, which pace their fetches, back off, and send an action until it is answered."""

import asyncio
from collections.abc import Mapping
from math import inf
from pathlib import Path
from random import random
from time import monotonic
from uuid import uuid4

from benchmarks.loads.backoff import Backoff, jittered
from benchmarks.loads.banner import Banner
from benchmarks.loads.browser import Answer
from benchmarks.loads.scripts import POLL_WITH_STREAM, POLL_WITHOUT_STREAM, Scripts
from benchmarks.loads.scripts_released import ReleasedScripts

# In seconds.
LONGEST_RESEND = 5
SPREAD = 1
LEISURE = 5


def scripts_of(tree: Path) -> type[Scripts]:
    return PresentScripts if (tree / "static/js/backoff.js").exists() else ReleasedScripts


class PresentScripts(Scripts):
    def load(self, html: str) -> None:
        self.id = uuid4().hex
        self.pace = float(self.region.get("data-pace", 0))
        self.poll = float(self.region.get("data-poll", POLL_WITH_STREAM))
        self.seats = "data-seats" in html
        self.refreshes, self.connections, self.chats = Backoff(), Backoff(), Backoff()
        self.due_at, self.is_open = inf, False
        self.timer: asyncio.Task[None] | None = None
        if 'id="banner"' in html:
            banner = Banner(self.browser, html)
            self.start(banner.listen())
            self.start(banner.tend())

    def tend(self) -> None:
        if not self.stream and not self.connections.left:
            self.stream, self.is_open = self.start(self.listen(f"?page={self.id}")), False
        poll = self.poll if self.stream else POLL_WITHOUT_STREAM
        if monotonic() - self.asked_at >= poll and self.due_at == inf:
            self._refresh_within(jittered(self.pace))
            self.chat_wanted.set()

    def hear(self, event: str) -> None:
        match event:
            case "changed" if not self.is_open:
                self.is_open = True
                self.connections.reset()
                self.refreshes.reset()
                self._refresh_within(0)
                self.chat_wanted.set()
            case "changed":
                self._refresh_within(jittered(self.pace))
            case "minor":
                self._refresh_within(jittered(LEISURE))
            case "chat":
                self.chat_wanted.set()
            case "draw" if self.seats:
                self._refresh_within(random() * SPREAD)
            case "error":
                self.connections.fail()
                self._refresh_within(random() * SPREAD)

    async def confirm(self, path: str, form: Mapping[str, str]) -> None:
        if self.request:
            self.request.cancel()
            self.due_at = 0
        self.request = self.start(self._deliver(path, form))
        await asyncio.wait([self.request])

    async def fetch_chat(self) -> Answer:
        await asyncio.sleep(self.chats.left)
        if self.chats.note(answer := await super().fetch_chat()):
            self.chat_wanted.set()
        return answer

    def _refresh_within(self, seconds: float) -> None:
        self.due_at = min(self.due_at, monotonic() + seconds)
        if self.timer:
            self.timer.cancel()
        if self.due_at < inf and not self.request:
            self.timer = self.start(self._catch_up())

    async def _catch_up(self) -> None:
        await asyncio.sleep(max(self.due_at - monotonic(), self.refreshes.left))
        if not self.request:
            self.due_at, self.asked_at = inf, monotonic()
            self.request = self.start(self._refresh())

    async def _refresh(self) -> None:
        failed = self.refreshes.note(await self.fetch())
        self.request = None
        self._refresh_within(0 if failed else inf)

    async def _deliver(self, path: str, form: Mapping[str, str]) -> None:
        tries = Backoff(LONGEST_RESEND)
        while tries.note(await self.post(path, form, **{"X-Page": self.id})):
            self.due_at = 0
            await asyncio.sleep(tries.left)
        self.request, self.asked_at = None, monotonic()
        self.refreshes.reset()
        self._refresh_within(inf)
