from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.match import Match


class Reminder(models.Model):
    """Kept for programs that import it. The site writes an `accounts.models.Notice` instead."""

    class Kind(models.TextChoices):
        """Each is also a `MailKind`."""

        TURN = "turn"
        DEADLINE = "deadline"

    match = models.ForeignKey(Match, models.CASCADE, related_name="reminders", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    # The number of the seat's last move, or 0. Unlike the version, no other seat can change it.
    after_move = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    # What Celery sweeps for: null once it is in the outbox.
    due = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(name="reminder_due", fields=["due"], condition=Q(due__isnull=False))
        ]
        constraints = [models.UniqueConstraint(name="reminder_once", fields=["match", "kind"])]

    def __str__(self) -> str:
        return f"{self.kind} {self.match_id}"
