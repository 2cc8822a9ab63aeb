from datetime import timedelta

from django.db import models
from django.utils import timezone

#: A sweep comes for a job within seconds, unless its queue is busy or has no worker.
OVERDUE = timedelta(minutes=1)


class BackupJob(models.Model):
    """The latest backup that an administrator asked for. The row goes once its file is there."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    # What Celery sweeps for. It stays while the backup runs, so a restart begins it again.
    due = models.DateTimeField(null=True, blank=True, default=timezone.now)
    # Empty until it has begun.
    percent = models.PositiveSmallIntegerField(null=True, blank=True)
    error = models.TextField(blank=True)

    class Meta:
        constraints = [models.CheckConstraint(name="one_backup_job", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return self.error or f"{self.percent or 0}%"

    @property
    def is_overdue(self) -> bool:
        return self.percent is None and self.due is not None and self.due < timezone.now() - OVERDUE
