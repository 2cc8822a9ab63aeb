"""What `static/js/banner.js` asks of the server. It has a stream of its own."""

import asyncio
from contextlib import aclosing
from math import inf
from time import monotonic

from benchmarks.loads.backoff import Backoff, jittered
from benchmarks.loads.browser import Browser
from benchmarks.loads.markup import tag_with
from benchmarks.loads.scripts import POLL_WITH_STREAM, SILENCE, TIMEOUT

# In seconds.
TICK = 0.25
DELAY = 0.5
LEISURE = 5
SPACING = 1.5


class Banner:
    def __init__(self, browser: Browser, html: str) -> None:
        self.browser, self.tag = browser, tag_with(html, 'id="banner"')
        self.is_urgent = "data-urgent" in html
        self.asked_at, self.due_at = monotonic(), inf

    async def listen(self) -> None:
        connections = Backoff()
        while True:
            stream = self.browser.events(self.tag["data-events"], silence=SILENCE)
            async with aclosing(stream) as events:
                async for event in events:
                    if event == "changed":
                        connections.reset()
                        due = max(monotonic() + jittered(DELAY), self.asked_at + jittered(SPACING))
                        self.due_at = min(self.due_at, due)
                    elif event == "minor":
                        self.due_at = min(self.due_at, monotonic() + jittered(LEISURE))
            connections.fail()
            await asyncio.sleep(connections.left)

    async def tend(self) -> None:
        requests = Backoff()
        while True:
            await asyncio.sleep(TICK + requests.left)
            poll_at = self.asked_at + POLL_WITH_STREAM if self.is_urgent else inf
            if monotonic() >= min(self.due_at, poll_at):
                self.asked_at, self.due_at = monotonic(), inf
                answer = await self.browser.ask(self.tag["data-source"], seconds=TIMEOUT)
                if requests.note(answer):
                    self.due_at = 0
                elif answer.status == 200:
                    self.is_urgent = "data-urgent" in answer.text
