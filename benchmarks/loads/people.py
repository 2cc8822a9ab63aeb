"""The people of an evening, and what they notice. None of them lets a clock run out."""

import asyncio
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random, uniform
from time import monotonic
from uuid import UUID

from django.urls import resolve, reverse

from benchmarks.loads.markup import tag_with
from benchmarks.loads.tab import Tab
from games.models import Match

#: Of the time for checking in: the organiser waits so much longer for those who are missing.
GRACE = 0.25
YOUR_TURN = "data-your-turn="
#: One thread, and so one connection.
DATABASE = ThreadPoolExecutor(1)


@dataclass
class Evening:
    """Times are those of `time.monotonic`. A turn is named by its match and version."""

    options: Namespace
    checked_in: int = 0
    published_at: float | None = None
    seated_at: list[float] = field(default_factory=list)
    confirmed_at: dict[tuple[UUID, int], float] = field(default_factory=dict)
    answered_at: dict[tuple[UUID, int], float] = field(default_factory=dict)

    async def organise(self, tab: Tab) -> None:
        """Draw and publish at the desk, and again if a late check-in has spoilt the draw."""
        await asyncio.sleep(self.options.check_in)
        await tab.until(lambda: tab.html)
        with suppress(TimeoutError):
            async with asyncio.timeout(self.options.check_in * GRACE):
                while self.checked_in < self.options.players:
                    await asyncio.sleep(0.1)
        while tab.has("publish") or tab.has("draw"):
            self.published_at = monotonic() if tab.has("publish") else None
            await tab.submit("publish" if self.published_at else "draw")

    async def attend(self, tab: Tab, *, after: float) -> None:
        await asyncio.sleep(after)
        await tab.until(lambda: tab.html)
        if tab.has("check-in"):
            await tab.submit("check-in")
            self.checked_in += 1
        await tab.until(lambda: tab.version >= 0 or _own_table(tab))
        if match_id := _own_table(tab):  # A page that is loaded after the draw only links to it.
            tab.go_to(reverse("games:table", args=[match_id]))
            await tab.until(lambda: tab.version >= 0)
        self.seated_at.append(monotonic())
        while True:
            await tab.until(lambda: tab.has("ready") or YOUR_TURN in tab.html)
            if tab.has("ready"):
                await asyncio.sleep(uniform(0.1, 0.3) * self.options.pace)
                await tab.confirm("ready")
            else:
                await self._take_turn(tab)

    async def _take_turn(self, tab: Tab) -> None:
        """If the page drops the move, the player confirms it again after a moment."""
        version = tab.version
        turn = resolve(tab.path).kwargs["match_id"], version
        action = await asyncio.get_running_loop().run_in_executor(DATABASE, _choose, *turn)
        pause = uniform(0.5, 1.5) * self.options.pace
        while not await _turn_ends_within(tab, version, pause):
            self.confirmed_at.setdefault(turn, monotonic())
            await tab.confirm("action-form", action=action)
            pause = self.options.pace / 2
        self.answered_at[turn] = monotonic()


def _own_table(tab: Tab) -> str:
    return tag_with(tab.html, 'id="shown"').get("value", "")


async def _turn_ends_within(tab: Tab, version: int, seconds: float) -> bool:
    def has_ended() -> bool:
        return tab.version != version or YOUR_TURN not in tab.html

    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await tab.until(has_ended)
    return has_ended()


def _choose(match_id: UUID, version: int) -> str:
    """From the database, which costs the server nothing. The page may be behind it."""
    match = Match.objects.select_related("current_round").get(pk=match_id)
    if match.round is None or match.turn is None or match.version != version:
        return "too late"
    return match.rules.timeout_action(match.round.current_state(), Random())
