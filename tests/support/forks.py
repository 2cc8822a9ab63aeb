"""Calls functions under a site's own settings, for the price of starting Django once."""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from pathlib import Path

import django
from django.db import connections

PATIENCE_SECONDS = 120
CALL, RESULT, LOG = "call.pickle", "result.pickle", "call.log"


class ForkServer:
    """A process that has loaded Django, and runs each function in a fork of itself.

    So no variable, cache or connection carries over from one call to the next.
    """

    def __init__(self, *, env, cwd, folder):
        self.folder = folder
        self.popen = subprocess.Popen(
            [sys.executable, "-m", __name__, folder],
            env=env,
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def call(self, function, /, *args, **kwargs):
        (self.folder / CALL).write_bytes(pickle.dumps((function, args, kwargs)))
        print(file=self.popen.stdin, flush=True)
        status = self.popen.stdout.readline()
        assert status, "Django did not start"
        assert int(status) == 0, f"exit code {status}{(self.folder / LOG).read_text()}"
        return _load(self.folder / RESULT)

    def close(self):
        with self.popen:
            self.popen.kill()


def _load(path):
    return pickle.loads(path.read_bytes())  # noqa: S301 - only this module writes these files


def _call_and_exit(folder):
    status = 1
    try:
        signal.alarm(PATIENCE_SECONDS)
        log = os.open(folder / LOG, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log, stream.fileno())
        function, args, kwargs = _load(folder / CALL)
        (folder / RESULT).write_bytes(pickle.dumps(function(*args, **kwargs)))
        connections.close_all()
        status = 0
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


def _serve(folder):
    django.setup()
    for _ in sys.stdin:
        if not (child := os.fork()):
            _call_and_exit(folder)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
