"""What a large league's standings and chart cost, and whether they hold up a move."""

import time
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.urls import reverse

from benchmarks.loads.figures import Figure, Step, milliseconds
from benchmarks.loads.seasons import found_league, make_up_results
from benchmarks.loads.site import Site
from benchmarks.loads.tables import check_stored, new_player, plays_of
from benchmarks.loads.visitor import Visitor
from games.models import Match

CHARTS_AT_ONCE = 8
HEAD_START_SECONDS = 0.1
REPEATS = 10


def measure(site: Site, options: Namespace) -> Iterator[Figure]:
    reader = new_player()
    league = found_league(
        organiser=reader.user,
        entrants=options.players,
        agreed_matchdays=options.matchdays,
        clock_kind=Match.ClockKind.NONE,
    )
    make_up_results(league)
    standings, chart = (
        reverse(f"leagues:{name}", args=[league.pk]) for name in ("league", "chart")
    )
    plays = plays_of("zaxo", "laying", 2)
    port = site.serve().port
    site.settle()

    def visit(path: str) -> Step:
        return partial(Visitor(port).page, path, reader)

    Visitor(port).move_on_page(plays[0])
    with ThreadPoolExecutor(CHARTS_AT_ONCE + 2) as threads:
        charts = [threads.submit(visit(chart)) for _ in range(CHARTS_AT_ONCE)]
        time.sleep(HEAD_START_SECONDS)
        steps = partial(Visitor(port).move_on_page, plays[1]), visit("/healthz")
        waits = list(threads.map(milliseconds, steps))
        for each in charts:
            each.result()
    check_stored(plays)
    for name, wait in zip(("A move", "/healthz"), waits, strict=True):
        yield Figure(f"{name}, during the first {CHARTS_AT_ONCE} requests for a chart", wait, "ms")

    size = f"{options.players} entrants and {options.matchdays} matchdays"
    for name, ask in ("Standings", visit(standings)), ("The chart", visit(chart)):
        ask()
        before = site.cpu_seconds()
        for _ in range(REPEATS):
            ask()
        cpu = (site.cpu_seconds() - before) / REPEATS * 1000
        yield Figure(f"{name} of {size}, asked again: CPU", cpu, "ms", "at most 0.1")
