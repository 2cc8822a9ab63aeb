"""A throw-away site, which this process's models point at."""

import os
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
from django.core.management import call_command
from django.db import connection
from psycopg.sql import SQL, Identifier
from redis import Redis

from benchmarks.stack import MANAGE, Process, Stack, free_port, stack, wait_for

#: Of a core. A site that uses less has nothing left to do.
CALM_SHARE = 0.25
SETTLE_SECONDS = 15


class Server(NamedTuple):
    port: int
    process: Process


@dataclass
class Site:
    stack: Stack
    options: Namespace
    #: Undoes, when the site has stopped, what was made for it.
    leftovers: ExitStack

    def take_port(self) -> int:
        if not self.options.port:
            return free_port()
        return int(self.options.port) + len(self.stack.processes)

    def serve(self, *flags: str, under: Sequence[str] = (), **environment: str) -> Server:
        port = self.take_port()
        process = self.stack.start(
            f"serve-{port}",
            [*under, *MANAGE, "serve", "--port", str(port), *flags],
            ready="Press Ctrl-C to stop.",
            env=self.stack.environment | environment,
        )
        return Server(port, process.wait_until_ready())

    def serve_apart(self) -> Server:
        """A web process, a worker process and the scheduler, as a large site runs them."""
        others = [self.stack.run(name, name) for name in ("worker", "beat")]
        server = self.serve("--web-only")
        for process in others:
            process.wait_until_ready()
        return server

    def settle(self) -> None:
        """Give the sweeps time to catch up with what was stored before the site started."""

        def is_calm() -> bool:
            before = self.cpu_seconds()
            time.sleep(1)
            return self.cpu_seconds() - before < CALM_SHARE

        wait_for(is_calm, SETTLE_SECONDS)

    def cpu_seconds(self) -> float:
        """Of all the site's processes so far, without the children that think."""
        stats = (text.rpartition(")")[2].split() for text in self._read_proc("stat"))
        return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")

    def bytes_written(self) -> int:
        """What the site's processes have sent to a disk so far."""
        lines = (line for text in self._read_proc("io") for line in text.splitlines())
        return sum(int(line.split()[1]) for line in lines if line.startswith("write_bytes:"))

    def _read_proc(self, name: str) -> list[str]:
        return [Path(f"/proc/{each.pid}/{name}").read_text() for each in self.stack.processes]

    def copy_database(self) -> str:
        """Give the URL of a copy. No server may be running."""
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
        original = connection.settings_dict["NAME"]
        return self.leftovers.enter_context(database(self.options.postgres, template=original))


@contextmanager
def scratch_site(options: Namespace, *, embedded: bool, tree: Path, module: str) -> Iterator[Site]:
    """`module` names the settings, and `tree` holds the code."""
    with ExitStack() as leftovers:
        folder = Path(leftovers.enter_context(TemporaryDirectory()))
        settings = {"DJANGO_SETTINGS_MODULE": module}
        if not embedded:
            settings |= {
                "DATABASE_URL": leftovers.enter_context(database(options.postgres)),
                "REDIS_URL": options.redis,
                "STAMMTISCH_REDIS_PREFIX": leftovers.enter_context(_key_prefix(options.redis)),
            }
        with stack(folder, tree, **settings) as processes:
            (folder / "data").mkdir()
            processes.set_up_django()
            call_command("migrate", verbosity=0)
            yield Site(processes, options, leftovers)


@contextmanager
def database(server_url: str, *, template: str = "template0") -> Iterator[str]:
    name = f"load_{uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as server:
        create = SQL("CREATE DATABASE {} TEMPLATE {}")
        server.execute(create.format(Identifier(name), Identifier(template)))
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(SQL("DROP DATABASE {} WITH (FORCE)").format(Identifier(name)))


@contextmanager
def _key_prefix(url: str) -> Iterator[str]:
    prefix = f"load-{uuid4().hex}"
    with Redis.from_url(url) as redis:
        redis.ping()
        try:
            yield prefix
        finally:
            for key in redis.scan_iter(f"{prefix}:*"):
                redis.delete(key)
