"""The nightly backup. The files say whether one is due, so a night that was missed is made up."""

import logging
import os
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

from celery import shared_task
from django.conf import settings
from django.core.files import locks
from django.utils import timezone

from ops.backups import storage
from ops.backups.storage import Occasion

logger = logging.getLogger(__name__)

HOUR = 3
NICENESS = 10
PATIENCE = timedelta(hours=6)


@shared_task(name="config.backups.tasks.back_up_nightly")  # Its released name.
def back_up_nightly() -> None:
    if not settings.BACKUPS_KEPT:
        return
    with (settings.DATA_DIR / "backup.lock").open("a") as lock:
        if not locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB) or not is_due(timezone.now()):
            return
        if _back_up_in_a_child(storage.next_path(Occasion.NIGHTLY)):
            storage.thin_out(occasion=Occasion.NIGHTLY, keep=settings.BACKUPS_KEPT)


def is_due(now: datetime) -> bool:
    local = now.astimezone(timezone.get_default_timezone())
    night = local.replace(hour=HOUR, minute=0, second=0, microsecond=0, fold=0)
    if night > now:
        night -= timedelta(days=1)
    return not any(night <= backup.begun_at <= now for backup in storage.backups(Occasion.NIGHTLY))


def _back_up_in_a_child(path: Path) -> bool:
    """A thread that packed rows would take turns with the clocks for Python's interpreter."""
    with subprocess.Popen(  # noqa: S603 (our own command)
        [sys.executable, "-m", "config.cli", "backup", path],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as child:
        if sys.platform != "win32":
            niceness = os.getpriority(os.PRIO_PROCESS, 0) + NICENESS
            os.setpriority(os.PRIO_PROCESS, child.pid, niceness)
        try:
            _, errors = child.communicate(timeout=PATIENCE.total_seconds())
        finally:
            child.kill()
    if child.returncode:
        reason = errors.strip().rpartition("\n")[2] or f"exit code {child.returncode}"
        logger.error("The nightly backup failed, and will be tried again: %s", reason)
    return not child.returncode
