"""A league's evening, from the check-in to play at tables of four, as its pages would load it."""

import asyncio
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from itertools import cycle
from random import uniform
from statistics import median
from subprocess import Popen
from time import monotonic, process_time
from typing import NamedTuple

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from benchmarks.loads.browser import Browser, Tally
from benchmarks.loads.figures import NEVER, UNKNOWN, Figure, percentile
from benchmarks.loads.people import GRACE, Evening
from benchmarks.loads.scripts_present import scripts_of
from benchmarks.loads.seasons import found_league
from benchmarks.loads.site import Site
from benchmarks.loads.tab import Tab
from benchmarks.loads.tables import new_player, session_of
from games.models import Heartbeat, Move, Outage
from games.rules.clock import Span, covered
from games.selectors.uptime import OUTAGE_GAP
from leagues.models import Attendance

#: Of the time for checking in: before it, people open their pages during so much more.
ARRIVING = 0.25
#: The organiser gives up so long after the draw was due.
PUBLISH_SECONDS = 45
RECOVER_SECONDS = 30
FAST_SECONDS = 1


class Visit(NamedTuple):
    session: str
    path: str


class Ending(NamedTuple):
    at: datetime
    #: Seconds for each move that was confirmed, or until the end if it was not answered.
    waits: list[float]
    recovery: float


def measure(site: Site, options: Namespace) -> Iterator[Figure]:
    desk, players, watchers = _invite(options)
    evening, tally = Evening(options), Tally()
    with _serving(site, options) as ports:
        began_at, began = timezone.now(), monotonic()
        server, driver = site.cpu_seconds(), process_time()
        ending = asyncio.run(_hold(site, ports, evening, tally, desk, players, watchers))
        seconds = monotonic() - began
        server, driver = site.cpu_seconds() - server, process_time() - driver
        outages = _outage_seconds(since=began_at)

    yield from _seating(evening)
    yield from _play(evening, ending)
    yield Figure("Requests", tally.statuses.total())
    yield Figure("Requests answered with 503", tally.statuses[503])
    errors = sum(count for status, count in tally.statuses.items() if 500 <= status != 503)
    yield Figure("Requests answered with another error", errors, aim="0")
    yield Figure("Requests that a page gave up or left", tally.statuses[0])
    yield Figure("Outages recorded", outages, "s")
    yield Figure("From the end of play until the site is fast", ending.recovery, "s", "it comes")
    yield Figure("The site's share of a core", 100 * server / seconds, "%")
    yield Figure("The browsers' share of a core", 100 * driver / seconds, "%")


@transaction.atomic
def _invite(options: Namespace) -> tuple[Visit, list[Visit], list[Visit]]:
    organiser = new_player()
    league = found_league(
        organiser=organiser.user,
        entrants=options.players,
        watchers=options.watchers,
        turn_seconds=options.turn,
    )
    matchday, desk = (
        reverse(f"leagues:{name}", args=[league.pk, 1]) for name in ("matchday", "matchday_desk")
    )
    members = league.club.members.exclude(user=organiser.user).select_related("user")
    sessions = [session_of(member.user) for member in members.order_by("pk")]
    standings = reverse("leagues:league", args=[league.pk])
    return (
        Visit(organiser.session, desk),
        [Visit(session, matchday) for session in sessions[: options.players]],
        [Visit(session, standings) for session in sessions[options.players :]],
    )


@contextmanager
def _serving(site: Site, options: Namespace) -> Iterator[list[int]]:
    """Give the site its cores, which its processes inherit, and keep the browsers off them."""
    *others, last = cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores if options.cores == "all" else [last])
    if options.profile == "sqlite":
        servers = [site.serve()]
    else:
        servers = [site.serve_apart(), site.serve("--web-only")]
    site.settle()
    with ExitStack() as ending:
        if options.cores == "half":
            rival = ending.enter_context(Popen([sys.executable, "-c", "while True: pass"]))
            ending.callback(rival.kill)
        os.sched_setaffinity(0, cores if options.cores == "all" else others or cores)
        yield [server.port for server in servers]


async def _hold(
    site: Site,
    ports: list[int],
    evening: Evening,
    tally: Tally,
    desk: Visit,
    players: list[Visit],
    watchers: list[Visit],
) -> Ending:
    options, scripts, next_port = evening.options, scripts_of(site.stack.tree), cycle(ports)
    async with asyncio.TaskGroup() as group:
        with ExitStack() as leaving:
            visits = [desk, *players, *watchers]
            tabs = [Tab(Browser(next(next_port), v.session, tally), scripts, group) for v in visits]
            for tab, visit in zip(tabs, visits, strict=True):
                leaving.enter_context(closing(tab)).go_to(visit.path)
                await asyncio.sleep(options.check_in * ARRIVING / len(visits))

            people = [
                group.create_task(evening.attend(tab, after=uniform(0, options.check_in)))
                for tab in tabs[1 : 1 + len(players)]
            ]
            with suppress(TimeoutError):
                async with asyncio.timeout(options.check_in * (1 + GRACE) + PUBLISH_SECONDS):
                    await evening.organise(tabs[0])
            if evening.published_at:
                await asyncio.sleep(evening.published_at + options.play - monotonic())
            for person in people:
                person.cancel()

            ended_at, now = timezone.now(), monotonic()
            waits = [
                evening.answered_at.get(turn, now) - confirmed
                for turn, confirmed in evening.confirmed_at.items()
            ]
            probe = leaving.enter_context(closing(Browser(ports[0], desk.session, Tally())))
            recovery = await _recovery(probe, ["/healthz", watchers[0].path])
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()  # Whatever is left must not keep the run going.
    return Ending(ended_at, waits, recovery)


async def _recovery(browser: Browser, paths: Sequence[str]) -> float:
    """Seconds until each of these answers fast. The pages stay open, but nobody acts."""
    began = monotonic()
    while (seconds := monotonic() - began) < RECOVER_SECONDS:
        answers = [await browser.ask(path, seconds=FAST_SECONDS) for path in paths]
        if all(answer.status == 200 for answer in answers):
            return round(seconds, 1)
        await asyncio.sleep(1)
    return NEVER


def _seating(evening: Evening) -> Iterator[Figure]:
    players, seated = evening.options.players, evening.seated_at
    present = Attendance.objects.filter(status=Attendance.Status.PRESENT).count()
    yield Figure(f"An evening of {players}: checked in", 100 * present / players, "%")
    yield Figure("Seated", 100 * len(seated) / players, "%", "100%")
    last = max(seated) - evening.published_at if seated and evening.published_at else NEVER
    yield Figure("From publishing until the last of those is seated", last, "s", "10 s")


def _play(evening: Evening, ending: Ending) -> Iterator[Figure]:
    moves, waits = Move.objects.filter(at__lte=ending.at), [1000 * each for each in ending.waits]
    yield Figure("Moves confirmed", len(waits))
    yield Figure("Moves stored", moves.filter(source=Move.Source.PLAYER).count())
    yield Figure("A move's answer, median", median(waits) if waits else UNKNOWN, "ms")
    slow = percentile(waits, 95) if waits else UNKNOWN
    yield Figure("A move's answer, 95th", slow, "ms", "250 ms")
    lost = set(moves.filter(source=Move.Source.TIMEOUT).values_list("match", "version"))
    yield Figure("Unfair time-outs", len(lost), aim="0")
    yield Figure("Of those, turns never confirmed", len(lost - evening.confirmed_at.keys()))


def _outage_seconds(*, since: datetime) -> float:
    """In which any part was out, including one that has not come back."""
    now = timezone.now()
    silent = Heartbeat.objects.filter(seen_at__lt=now - OUTAGE_GAP)
    spans = [Span(outage.began_at, outage.ended_at) for outage in Outage.objects.all()]
    spans += [Span(heartbeat.seen_at, now) for heartbeat in silent]
    return covered(Span(since, now), spans).total_seconds()
