"""The scripts of commit 037ab06, which fetch all on any news, and send nothing again."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from time import monotonic

from benchmarks.loads.browser import Answer
from benchmarks.loads.scripts import POLL_WITH_STREAM, POLL_WITHOUT_STREAM, Scripts

DESK_POLL = 4


class ReleasedScripts(Scripts):
    def load(self, html: str) -> None:
        self.wanted = self.is_offline = False
        self.chat_wanted.set()
        if "every" in self.region["hx-trigger"]:
            self.start(self._poll())

    def tend(self) -> None:
        self.stream = self.stream or self.start(self.listen())
        poll = POLL_WITHOUT_STREAM if self.is_offline else POLL_WITH_STREAM
        if monotonic() - self.asked_at >= poll:
            self._refresh()

    def hear(self, event: str) -> None:
        if event != "ping":
            self._refresh()

    async def confirm(self, path: str, form: Mapping[str, str]) -> None:
        if self.request:
            self.request.cancel()
            self.wanted = True
        self.request = self.start(self._send(partial(self.post, path, form)))
        await asyncio.wait([self.request])

    def _refresh(self) -> None:
        self.asked_at, self.wanted = monotonic(), self.request is not None
        self.chat_wanted.set()
        self.request = self.request or self.start(self._send(self.fetch))

    async def _send(self, request: Callable[[], Awaitable[Answer]]) -> None:
        self.is_offline = (await request()).failed
        self.request = None
        if self.wanted:
            self._refresh()

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(DESK_POLL)
            self._refresh()
