"""What open streams cost a web process, and how soon a move reaches the other seat."""

import socket
import time
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from math import ceil
from pathlib import Path
from statistics import median
from typing import NamedTuple
from uuid import UUID, uuid4

from django.db import connection

from benchmarks.loads.figures import WARM_UP, Row, percentile
from benchmarks.loads.site import Server, Site
from benchmarks.loads.tables import Play, plays_of
from benchmarks.loads.visitor import Visitor
from benchmarks.stack import LOOPBACK
from core.live.stream import CHANGED, PREFIX

SEATS = 2
PATIENCE_SECONDS = 30
SHARE_OF_MOVES = 1 / 3


class Usage(NamedTuple):
    megabytes: float
    threads: int
    connections: int


class Stream:
    def __init__(self, port: int, match_id: UUID, closing: ExitStack) -> None:
        self.socket = closing.enter_context(socket.create_connection((LOOPBACK, port)))
        self.socket.settimeout(PATIENCE_SECONDS)
        request = f"GET {PREFIX}{match_id} HTTP/1.1\r\nHost: {LOOPBACK}\r\n\r\n"
        self.socket.sendall(request.encode())
        self.wait_for_news()  # Every stream begins with some.

    def wait_for_news(self) -> None:
        heard, began = b"", time.monotonic()
        while CHANGED not in heard:
            if not (more := self.socket.recv(4096)):
                raise RuntimeError(f"The server closed a stream after {heard!r}.")
            heard += more
            if time.monotonic() - began > PATIENCE_SECONDS:
                raise RuntimeError("A stream brought only pings after a move.")


class Audience:
    """Moves on one server, and the other seat's page following them."""

    def __init__(self, server: Server, plays: list[Play], closing: ExitStack) -> None:
        self.plays = iter(plays)
        self.mover, self.other = Visitor(server.port), Visitor(server.port)
        matches = {play.match_id for play in plays}
        self.streams = {each: Stream(server.port, each, closing) for each in matches}
        self.thread = closing.enter_context(ThreadPoolExecutor(1))

    def follow_a_move(self) -> tuple[float, float]:
        """Milliseconds from sending it until the other seat has heard, and until it has seen."""
        play, began = next(self.plays), time.perf_counter()
        moving = self.thread.submit(self.mover.move, play)
        self.streams[play.match_id].wait_for_news()
        heard = time.perf_counter()
        self.other.follow(play)
        seen = time.perf_counter()
        moving.result()
        return (heard - began) * 1000, (seen - began) * 1000


def measure(site: Site, options: Namespace) -> Iterator[Row]:
    count = ceil(options.moves * SHARE_OF_MOVES)
    crowded = site.serve("--web-only", PGAPPNAME="crowded")
    quiet = site.serve("--web-only")
    with ExitStack() as closing:
        audiences = [
            Audience(server, plays_of("zaxo", "laying", count + WARM_UP), closing)
            for server in (crowded, quiet)
        ]
        for audience in audiences * WARM_UP:
            audience.follow_a_move()
        before = _usage(crowded)
        # A stream never looks its match up, so the idle tables need no rows.
        crowd = [
            Stream(crowded.port, match_id, closing)
            for match_id in [uuid4() for _ in range(options.tables)] * SEATS
        ]
        after = _usage(crowded)
        samples = [[audience.follow_a_move() for audience in audiences] for _ in range(count)]

    load = f"{options.tables:,} tables' {len(crowd):,} streams"
    added = after.megabytes - before.megabytes
    yield Row(f"Memory added by {load}", added, "all before", before.megabytes, "MB", "100 MB")
    yield Row("Threads with them", after.threads, "before", before.threads, aim="no more")
    connections = after.connections, "before", before.connections
    yield Row("Database connections with them", *connections, aim="no more")
    for stage, name in enumerate(["hears of a move", "has the new partial"]):
        busy, calm = ([pair[side][stage] for pair in samples] for side in (0, 1))
        name, against = f"The other seat {name}", "a process without them"
        yield Row(f"{name}, median", median(busy), against, median(calm), "ms")
        yield Row(f"{name}, 95th", percentile(busy, 95), against, percentile(calm, 95), "ms")


def _usage(server: Server) -> Usage:
    time.sleep(1)  # The last request's thread ends after its answer.
    lines = Path(f"/proc/{server.process.pid}/status").read_text().splitlines()
    status = dict(line.split(":", 1) for line in lines)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity "
            "WHERE datname = current_database() AND application_name = 'crowded'"
        )
        [connections] = cursor.fetchone()
    kibibytes = int(status["VmRSS"].split()[0])
    return Usage(kibibytes * 1024 / 1e6, int(status["Threads"]), connections)
