"""Backing up in a child process, one at a time.

A thread that packed rows would take turns with the clocks for Python's interpreter.
"""

import os
import re
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.core.files import locks

from ops.backups.errors import BackupError

NICENESS = 10
PATIENCE = timedelta(hours=6)
_PROGRESS = re.compile(r"(\d+)%")


@contextmanager
def only_backup() -> Iterator[bool]:
    """Gives False if another worker is backing up."""
    with (settings.DATA_DIR / "backup.lock").open("a") as lock:
        yield locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB)


def back_up_in_a_child(path: Path, *, on_progress: Callable[[int], None] | None = None) -> None:
    """The child holds the snapshot, so `on_progress`, which runs here, is free to write."""
    last_words = ""
    with subprocess.Popen(  # noqa: S603 (our own command)
        [sys.executable, "-m", "config.cli", "backup", "--progress", path],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as child:
        if sys.platform != "win32":
            niceness = os.getpriority(os.PRIO_PROCESS, 0) + NICENESS
            os.setpriority(os.PRIO_PROCESS, child.pid, niceness)
        watchdog = threading.Timer(PATIENCE.total_seconds(), child.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            for line in map(str.strip, child.stdout or ()):
                if not (progress := _PROGRESS.fullmatch(line)):
                    last_words = line or last_words
                elif on_progress:
                    on_progress(int(progress[1]))
            child.wait()
        finally:
            watchdog.cancel()
            child.kill()
    if child.returncode:
        reason = re.sub(r"^(Backup|Command)Error: ", "", last_words)
        raise BackupError(reason or f"exit code {child.returncode}")
