"""The site's own processes on a scratch folder, and a client for their API."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple

import django

THIS_TREE = Path(__file__).resolve().parents[1]
MANAGE = [sys.executable, "manage.py"]
LOOPBACK = "127.0.0.1"
START_SECONDS = 120
STOP_SECONDS = 10


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


def wait_for(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


class Process:
    """A program that can be ended and started again. It is up once it has printed `ready`."""

    def __init__(self, command: Sequence[str], *, log: Path, ready: str, **popen: Any) -> None:
        self.command, self.log, self.ready, self.popen = command, log, ready, popen
        self.child: subprocess.Popen[bytes] | None = None
        self.log_start = 0

    @property
    def pid(self) -> int:
        if self.child is None:
            raise LookupError(f"{self.log.stem} has not been started.")
        return self.child.pid

    @property
    def is_running(self) -> bool:
        return self.child is not None and self.child.poll() is None

    def start(self) -> "Process":
        with self.log.open("ab") as output:
            self.log_start = output.tell()
            self.child = subprocess.Popen(  # noqa: S603
                self.command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **self.popen
            )
        return self

    def wait_until_ready(self) -> "Process":
        wait_for(lambda: self.ready in self._output() or not self.is_running, START_SECONDS)
        if self.ready not in self._output():
            sys.exit(f"{self.log.stem} did not start:\n{self._output()}")
        return self

    def kill(self) -> None:
        if self.child is not None:
            self.child.kill()
            self.child.wait()

    def stop(self, number: signal.Signals = signal.SIGINT) -> None:
        if self.child is not None:
            self.child.send_signal(number)
            with suppress(subprocess.TimeoutExpired):
                self.child.wait(STOP_SECONDS)
        self.kill()

    def _output(self) -> str:
        return self.log.read_bytes()[self.log_start :].decode(errors="replace")


class Stack:
    """One site. Its processes see none of the caller's settings, and log to `folder`."""

    def __init__(self, folder: Path, tree: Path, settings: Mapping[str, str]) -> None:
        self.folder, self.tree = folder, tree
        self.processes: list[Process] = []
        self.environment = {
            **{name: value for name, value in os.environ.items() if not _is_setting(name)},
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "STAMMTISCH_DATA": str(folder / "data"),
            **settings,
        }

    def start(self, name: str, command: Sequence[str], *, ready: str, **popen: Any) -> Process:
        """Start any program, without waiting for it. It ends with the stack."""
        popen = {"env": self.environment, "cwd": self.tree, **popen}
        process = Process(command, log=self.folder / f"{name}.log", ready=ready, **popen)
        self.processes.append(process)
        return process.start()

    def run(self, name: str, *arguments: str) -> Process:
        """Start `serve`, `worker` or `beat`, without waiting for it."""
        return self.start(name, [*MANAGE, *arguments], ready="Press Ctrl-C to stop.")

    def manage(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(  # noqa: S603
            [*MANAGE, *arguments],
            env=self.environment,
            cwd=self.tree,
            capture_output=True,
            text=True,
            check=False,
        )

    def set_up_django(self) -> None:
        """Point this process's models at the site. That works once in a process."""
        for name in filter(_is_setting, list(os.environ)):
            del os.environ[name]
        os.environ.update(self.environment)
        sys.path.insert(0, str(self.tree))
        django.setup()


@contextmanager
def stack(folder: Path, tree: Path = THIS_TREE, /, **settings: str) -> Iterator[Stack]:
    """End all that the block starts, the latest first. `tree` holds the site's code."""
    site = Stack(folder, tree, settings)
    try:
        yield site
    finally:
        for process in reversed(site.processes):
            process.stop()


def _is_setting(name: str) -> bool:
    return name.startswith("STAMMTISCH_") or name in {"DATABASE_URL", "REDIS_URL", "EMAIL_URL"}


class Answer(NamedTuple):
    #: 0 if no answer came, in which case the request may or may not have been carried out.
    status: int
    body: Any


class Client:
    """One kept-alive connection to a port on loopback, for one thread. It repeats no request."""

    def __init__(self, port: int, *, timeout: float = 30) -> None:
        self.connection = HTTPConnection(LOOPBACK, port, timeout=timeout)

    def call(self, path: str, body: object = None, *, token: str) -> Answer:
        """GET a path of the API, or POST the body to it."""
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        try:
            self.connection.request(method, f"/api/v1{path}", data, headers)
            response = self.connection.getresponse()
            return Answer(response.status, json.load(response))
        except (OSError, HTTPException, ValueError) as error:
            self.close()
            return Answer(0, {"detail": repr(error)})

    def close(self) -> None:
        self.connection.close()
