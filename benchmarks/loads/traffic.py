"""What a move costs the server and the network, with four browsers at the table."""

import asyncio
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing

from django.urls import reverse

from benchmarks.loads.browser import Browser, Tally
from benchmarks.loads.figures import Figure
from benchmarks.loads.scripts_present import scripts_of
from benchmarks.loads.site import Site
from benchmarks.loads.tab import Tab
from benchmarks.loads.tables import Play, Table, check_stored

KINDS = {
    "Zaxo, laying": ("zaxo", "laying"),
    "Zaxo, rebuilding": ("zaxo", "rebuilding"),
    "Chaos": ("chaos", "chaos"),
}
PATIENCE_SECONDS = 60
#: So often the pages are looked at, to see whether they have done with a move.
LOOK_SECONDS = 0.01


def measure(site: Site, options: Namespace) -> Iterator[Figure]:
    tables = {name: _table_for(*kind, options.moves + 1) for name, kind in KINDS.items()}
    port = site.serve().port
    site.settle()
    for name, (table, plays) in tables.items():
        cpu, requests, received = asyncio.run(_play(site, port, table, plays))
        check_stored(plays)
        name, count = f"A move at a table of four ({name})", len(plays) - 1
        yield Figure(f"{name}: server CPU", cpu / count * 1000, "ms", "at most 0.5")
        yield Figure(f"{name}: requests", requests / count)
        yield Figure(f"{name}: sent", received / count / 1000, "KB", "at most 0.17")


def _table_for(game: str, kind: str, most: int) -> tuple[Table, list[Play]]:
    """A table that stands before the first move of this kind, and all such moves of its round."""
    while True:
        table = Table(game, seats=4)
        script = table.script()
        if len(plays := [play for play in script if play.kind == kind]) > 1:
            table.play_untimed(script[: script.index(plays[0])])
            return table, plays[:most]


async def _play(site: Site, port: int, table: Table, plays: list[Play]) -> tuple[float, int, int]:
    """CPU seconds, requests and bytes, for all moves but the first."""
    tally, scripts = Tally(), scripts_of(site.stack.tree)

    async def make(play: Play) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await tabs[play.player].confirm("action-form", action=play.action)
            await asyncio.sleep(LOOK_SECONDS)
            while tally.under_way or any(tab.version <= play.version for tab in tabs.values()):
                await asyncio.sleep(LOOK_SECONDS)

    async with asyncio.TaskGroup() as group:
        with ExitStack() as leaving:
            tabs = {
                player: Tab(Browser(port, player.session, tally), scripts, group)
                for player in table.players
            }
            for tab in tabs.values():
                leaving.enter_context(closing(tab))
                await tab.open(reverse("games:table", args=[table.id]))
            await make(plays[0])
            tally.statuses.clear()
            tally.received, before = 0, site.cpu_seconds()
            for play in plays[1:]:
                await make(play)
            return site.cpu_seconds() - before, tally.statuses.total(), tally.received
