from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts.models.user import User


class Block(models.Model):
    """It keeps two people apart in both directions. Only the blocker is ever told of it."""

    blocker = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="block_once", fields=["blocker", "blocked"]),
            models.CheckConstraint(name="block_is_of_another", condition=~Q(blocker=F("blocked"))),
        ]

    def __str__(self) -> str:
        return f"{self.blocker} → {self.blocked}"
