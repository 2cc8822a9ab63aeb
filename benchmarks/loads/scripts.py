"""What a live page's scripts ask of the server, and when. Keep it in step with `static/js/`."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Mapping
from contextlib import aclosing
from time import monotonic
from typing import Any
from urllib.parse import urlencode

from django.conf import settings

from benchmarks.loads.browser import Answer, Browser
from benchmarks.loads.markup import tag_with

# In seconds.
TICK = 2
TIMEOUT = 10
POLL_WITH_STREAM = 20
POLL_WITHOUT_STREAM = 4
SILENCE = 40


class Scripts(ABC):
    """What htmx does for a live region and a chat, in any version."""

    def __init__(
        self,
        browser: Browser,
        html: str,
        group: asyncio.TaskGroup,
        show: Callable[[str], None],
        follow: Callable[[str], None],
    ) -> None:
        self.browser, self.group, self.show, self.follow = browser, group, show, follow
        self.region, self.chat = tag_with(html, "data-stream="), tag_with(html, 'id="chat-log"')
        self.html, self.chat_html = html, ""
        self.tasks: set[asyncio.Task[Any]] = set()
        self.stream: asyncio.Task[None] | None = None
        self.request: asyncio.Task[None] | None = None
        self.chat_wanted = asyncio.Event()
        self.asked_at = monotonic()
        self.load(html)
        self.start(self._tick())
        if self.chat:
            self.start(self._keep_chat())

    @abstractmethod
    def load(self, html: str) -> None: ...

    @abstractmethod
    def tend(self) -> None: ...

    @abstractmethod
    def hear(self, event: str) -> None:
        """An event of the stream, or `error` at its end."""

    @abstractmethod
    async def confirm(self, path: str, form: Mapping[str, str]) -> None:
        """Returns once the page has an answer, or has given up."""

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self.group.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    def stop(self) -> None:
        for task in self.tasks:
            task.cancel()

    async def listen(self, query: str = "") -> None:
        stream = self.browser.events(self.region["data-stream"] + query, silence=SILENCE)
        async with aclosing(stream) as events:
            async for event in events:
                self.hear(event)
        self.stream = None
        self.hear("error")

    async def fetch(self) -> Answer:
        names = self.region.get("hx-include", "").replace("#", "").split(", ")
        tags = [tag_with(self.html, f'id="{name}"') for name in names]
        query = urlencode({tag["name"]: tag.get("value", "") for tag in tags if tag})
        return self._swap(await self.ask(f"{self.region['hx-get']}?{query}"))

    async def post(self, path: str, form: Mapping[str, str], **headers: str) -> Answer:
        headers["X-CSRFToken"] = self.browser.cookies[settings.CSRF_COOKIE_NAME]
        return self._swap(await self.ask(path, form, **headers))

    async def fetch_chat(self) -> Answer:
        heard = tag_with(self.chat_html, 'name="heard"').get("value", "")
        answer = await self.ask(f"{self.chat['hx-get']}?{urlencode({'heard': heard})}")
        if answer.status == 200:
            self.chat_html = answer.text
        return answer

    async def ask(
        self, path: str, form: Mapping[str, str] | None = None, /, **headers: str
    ) -> Answer:
        headers["HX-Request"] = "true"
        answer = await self.browser.ask(path, form, headers=headers, seconds=TIMEOUT)
        if not answer.failed and answer.status not in {200, 204}:
            raise RuntimeError(f"{path} answered {answer.status}.")
        return answer

    def _swap(self, answer: Answer) -> Answer:
        if "hx-redirect" in answer.headers:
            self.follow(answer.headers["hx-redirect"])
        elif answer.status == 200:
            self.html = answer.text
            self.show(self.html)
        return answer

    async def _tick(self) -> None:
        while True:
            self.tend()
            await asyncio.sleep(TICK)

    async def _keep_chat(self) -> None:
        while await self.chat_wanted.wait():
            self.chat_wanted.clear()
            await self.fetch_chat()
