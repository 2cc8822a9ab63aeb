"""The real `serve` command, as a process on a loopback port with data of its own."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
import pytest
import redis
from django.conf import settings

from ops.server.startup import bring_up_to_date
from tests.support.forks import ForkServer

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
SETTINGS = "tests.support.site_settings"


def wait_until(condition, *, seconds=30):
    """Return the first true value of `condition()`."""
    start = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - start
        assert waited < seconds, f"still not true after {seconds} s: {condition}"
        time.sleep(min(0.05 + waited / 10, 0.4))
    return value


class Process:
    """A management command that runs until it is stopped."""

    def __init__(self, arguments, *, env, log):
        self.log = log
        with log.open("w") as output:
            self.popen = subprocess.Popen(
                [*MANAGE, *arguments], env=env, stdout=output, stderr=subprocess.STDOUT
            )

    @property
    def output(self):
        return self.log.read_text()

    def wait_until_ready(self):
        wait_until(lambda: "Ctrl-C" in self.output or self.popen.poll() is not None, seconds=120)
        assert self.popen.poll() is None, self.output

    def stop(self, number=signal.SIGTERM):
        """Send the signal, and return the exit code."""
        self.popen.send_signal(number)
        try:
            return self.popen.wait(timeout=20)
        finally:
            self.popen.kill()


class Site:
    """One site's data, and the server on it. It keeps its port from one start to the next."""

    def __init__(self, folder, env):
        self.folder = folder
        self.data = folder / "data"
        own = {"DJANGO_SETTINGS_MODULE": SETTINGS, "STAMMTISCH_DATA": str(self.data)}
        self.env = {**os.environ, **own, **env}
        self.port = 0
        self.server = None
        self.processes = []
        self._forks = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the server has printed since its last start."""
        return self.server.output

    def start(self, *flags):
        self.server = self.spawn("serve", "--port", str(self.port), *flags)
        self.port = int(re.search(r"running at http://\S+:(\d+)/", self.output)[1])
        return self

    def stop(self, number=signal.SIGTERM):
        return self.server.stop(number)

    def kill(self):
        self.stop(signal.SIGKILL)

    def spawn(self, *arguments):
        """Start `serve`, `worker` or `beat` on this site's data."""
        log = self.folder / f"{len(self.processes)}-{arguments[0]}.log"
        process = Process(arguments, env=self.env, log=log)
        self.processes.append(process)
        process.wait_until_ready()
        return process

    def manage(self, *arguments):
        """Run a management command on this site's data, to its end."""
        return subprocess.run(
            [*MANAGE, *arguments],
            env=self.env,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def call(self, function, /, *args, **kwargs):
        """Run a module-level function on this site's data, and return its result."""
        self._forks = self._forks or ForkServer(env=self.env, cwd=ROOT, folder=self.folder)
        return self._forks.call(function, *args, **kwargs)

    def close(self):
        for process in self.processes:
            process.stop(signal.SIGKILL)
            print(process.output)  # pytest shows this if the test has failed.
        if self._forks:
            self._forks.close()


@contextmanager
def _database(name, template):
    if not settings.DATABASE_URL:
        yield ""
        return
    parts = urlsplit(settings.DATABASE_URL)

    def url_of(database):
        return f"{parts.scheme}://{parts.netloc}/{database}?{parts.query}".rstrip("?")

    with psycopg.connect(url_of("postgres"), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield url_of(name)
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def own_site(folder, env, *, copy_of=None):
    name = f"stammtisch_test_{uuid4().hex[:12]}"
    template = "template1"
    if copy_of:
        template = urlsplit(copy_of.env["DATABASE_URL"]).path.lstrip("/")
        shutil.copytree(copy_of.data, folder / "data", ignore=shutil.ignore_patterns("secret_key"))
    with _database(name, template) as database_url:
        site = Site(folder, {"DATABASE_URL": database_url, "STAMMTISCH_REDIS_PREFIX": name, **env})
        try:
            yield site
        finally:
            site.close()
            if settings.REDIS_URL:
                with redis.Redis.from_url(settings.REDIS_URL) as client:
                    for key in client.scan_iter(f"{name}:*"):
                        client.delete(key)


@pytest.fixture(scope="session")
def _prepared_site(tmp_path_factory):
    """Migrated and with its static files collected, for other sites to copy. It never runs."""
    with own_site(tmp_path_factory.mktemp("prepared"), {}) as prepared:
        prepared.call(bring_up_to_date)
        yield prepared


@pytest.fixture(scope="session")
def site(tmp_path_factory, _prepared_site):
    """A running site that tests share. Leave it running."""
    with own_site(tmp_path_factory.mktemp("site"), {}, copy_of=_prepared_site) as shared:
        yield shared.start()


@pytest.fixture
def new_site(request, tmp_path_factory):
    """Make a site for this test alone: `new_site(**environment).start(*flags)`.

    With `empty=True` it has no data folder and no tables, as before a first start.
    """
    with ExitStack() as stack:

        def make(*, empty=False, **env):
            original = None if empty else request.getfixturevalue("_prepared_site")
            return stack.enter_context(
                own_site(tmp_path_factory.mktemp("site"), env, copy_of=original)
            )

        yield make
