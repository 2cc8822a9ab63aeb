"""A browser's tab: it loads pages, runs their scripts, and lets a player wait for what it shows."""

import asyncio
from collections.abc import Callable, Mapping
from random import uniform

from benchmarks.loads.browser import Browser
from benchmarks.loads.markup import form_with, tag_with
from benchmarks.loads.scripts import Scripts

#: Seconds after which somebody who is shown an error page tries again.
RELOAD = (3, 7)


class Tab:
    def __init__(self, browser: Browser, scripts: type[Scripts], group: asyncio.TaskGroup) -> None:
        self.browser, self.kind, self.group = browser, scripts, group
        self.html = self.path = ""
        self.scripts: Scripts | None = None
        self.changed = asyncio.Event()
        self.loading: asyncio.Task[None] | None = None

    @property
    def version(self) -> int:
        """Of the match that is shown, or -1."""
        return int(tag_with(self.html, "data-version=").get("data-version", -1))

    def has(self, element: str) -> bool:
        return f'id="{element}"' in self.html

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.changed.clear()
            await self.changed.wait()

    async def open(self, path: str, form: Mapping[str, str] | None = None) -> None:
        """Until the answer comes, the page that is being left goes on running."""
        while (answer := await self.browser.ask(path, form)).status != 200:
            if answer.status == 302:
                path, form = answer.headers["location"], None
            elif answer.failed:
                self._leave()
                await asyncio.sleep(uniform(*RELOAD))
            else:
                raise RuntimeError(f"{path} answered {answer.status}.")
        self._leave()
        self.path = path
        self._show(html := answer.text)
        self.scripts = self.kind(self.browser, html, self.group, self._show, self.go_to)

    def go_to(self, path: str) -> None:
        """Begin to load a page, unless one is on its way."""
        if self.loading is None or self.loading.done():
            self.loading = self.group.create_task(self.open(path))

    async def submit(self, button: str) -> None:
        """Press the button with this id, in a form that loads a page."""
        self.loading = self.group.create_task(self.open(*form_with(self.html, f'id="{button}"')))
        await self.loading

    async def confirm(self, element: str, **fields: str) -> None:
        """Send the form that has this id, or such a button, through the page's scripts.

        Nothing happens if it has gone from the page.
        """
        if self.scripts and self.has(element):
            path, hidden = form_with(self.html, f'id="{element}"')
            await self.scripts.confirm(path, hidden | fields)

    def close(self) -> None:
        if self.loading:
            self.loading.cancel()
        self._leave()
        self.browser.close()

    def _show(self, html: str) -> None:
        self.html = html
        self.changed.set()

    def _leave(self) -> None:
        if self.scripts:
            self.scripts.stop()
        self.scripts, self.html = None, ""
