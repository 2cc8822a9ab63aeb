"""Backups in the background. The files say whether a night's is due, so a missed one is made up."""

import logging
from datetime import datetime, timedelta

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from core.sweeping import sweep
from ops.backups import storage
from ops.backups.child import back_up_in_a_child, only_backup
from ops.backups.errors import BackupError
from ops.backups.jobs import run_job
from ops.backups.models import BackupJob
from ops.backups.storage import Occasion

logger = logging.getLogger(__name__)

HOUR = 3


@shared_task
def sweep_backups() -> None:
    sweep(BackupJob.objects.all(), run_job)


@shared_task(name="config.backups.tasks.back_up_nightly")  # Its released name.
def back_up_nightly() -> None:
    if not settings.BACKUPS_KEPT:
        return
    with only_backup() as is_only:
        if not is_only or not is_due(timezone.now()):
            return
        try:
            back_up_in_a_child(storage.next_path(Occasion.NIGHTLY))
        except BackupError as error:
            logger.error("The nightly backup failed, and will be tried again: %s", str(error))
        else:
            storage.thin_out(occasion=Occasion.NIGHTLY, keep=settings.BACKUPS_KEPT)


def is_due(now: datetime) -> bool:
    local = now.astimezone(timezone.get_default_timezone())
    night = local.replace(hour=HOUR, minute=0, second=0, microsecond=0, fold=0)
    if night > now:
        night -= timedelta(days=1)
    return not any(night <= backup.begun_at <= now for backup in storage.backups(Occasion.NIGHTLY))
