"""Back up now: an administrator's request, and the work that a sweep does for it."""

import logging
import time
from contextlib import suppress

from django.db import DatabaseError, transaction

from ops.backups import storage
from ops.backups.child import back_up_in_a_child, only_backup
from ops.backups.errors import BackupError
from ops.backups.models import BackupJob
from ops.backups.storage import Occasion

logger = logging.getLogger(__name__)

#: On SQLite each note of progress takes the one write lock, for which moves wait.
SECONDS_BETWEEN_NOTES = 1


@transaction.atomic
def request_backup() -> None:
    """Does nothing while one is due or running."""
    BackupJob.objects.filter(due=None).delete()
    BackupJob.objects.get_or_create(pk=1)


def run_job(job: BackupJob) -> None:
    """The lock is the claim. It ends with its process, so no job waits for a worker that died."""
    row = BackupJob.objects.filter(due=job.due)
    noted_at = 0.0

    def note(percent: int) -> None:
        nonlocal noted_at
        if time.monotonic() - noted_at >= SECONDS_BETWEEN_NOTES:
            noted_at = time.monotonic()
            with suppress(DatabaseError):  # If the disk is full, the child will say so.
                row.update(percent=percent)

    with only_backup() as is_only:
        if not is_only or not row.update(percent=0):
            return
        try:
            back_up_in_a_child(storage.next_path(Occasion.MANUAL), on_progress=note)
        except BackupError as error:
            logger.error("The backup that was asked for failed: %s", str(error))
            row.update(due=None, error=str(error))
        else:
            storage.thin_out(occasion=Occasion.MANUAL)
            row.delete()
