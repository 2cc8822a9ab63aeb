from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models.user import User


class Notice(models.Model):
    """One thing that one person is to be told. It gets its words only when it is delivered."""

    # Names the occasion and the reader. A second notice with the same key is ignored.
    key = models.CharField(max_length=200, unique=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="notices")
    # See `accounts.notices.kinds`.
    kind = models.CharField(max_length=20)
    # Ids and numbers, never a name, which could outlive its owner's account here.
    params = models.JSONField(default=dict, blank=True)
    # The page that it is about.
    path = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    # When a push service last took it, and when its reader last came to its page.
    pushed_at = models.DateTimeField(null=True, blank=True)
    seen_at = models.DateTimeField(null=True, blank=True)
    # What Celery sweeps for. Each is null once the notice is in that channel's outbox.
    push_due = models.DateTimeField(null=True, blank=True)
    mail_due = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(
                name="notice_push_due", fields=["push_due"], condition=Q(push_due__isnull=False)
            ),
            models.Index(
                name="notice_mail_due", fields=["mail_due"], condition=Q(mail_due__isnull=False)
            ),
        ]

    def __str__(self) -> str:
        return self.key

    @property
    def has_brought_back(self) -> bool:
        """Whether its reader has come since it was pushed."""
        return bool(self.pushed_at and self.seen_at and self.seen_at >= self.pushed_at)
