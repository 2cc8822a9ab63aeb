"""What plain `serve` costs while nobody visits."""

import time
from argparse import Namespace
from collections.abc import Iterator

from django.db import connection

from benchmarks.loads.figures import Figure
from benchmarks.loads.site import Site

DAY = 24 * 60 * 60


def measure(site: Site, options: Namespace) -> Iterator[Figure]:
    connection.close()  # While any other is open, closing one does not rewrite SQLite's log.
    site.serve()
    site.settle()
    time.sleep(options.idle / 4)  # Each sweep's first run imports what it needs.
    cpu, written = site.cpu_seconds(), site.bytes_written()
    time.sleep(options.idle)
    cpu, written = site.cpu_seconds() - cpu, site.bytes_written() - written
    yield Figure("Idle: share of a core", 100 * cpu / options.idle, "%", "at most 0.25")
    yield Figure("Idle: written a day", written / options.idle * DAY / 1e9, "GB", "at most 0.1")
