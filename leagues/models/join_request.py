from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from leagues import limits
from leagues.models.club import Club


class JoinRequest(models.Model):
    """Somebody's wish to join a public club. Accepting it leaves a member, and no request."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        #: By the asker, or by the club turning private. They may ask again.
        WITHDRAWN = "withdrawn"
        DECLINED = "declined"

    club = models.ForeignKey(Club, models.CASCADE, related_name="join_requests", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="join_requests")
    # Kept only while the request waits.
    message = models.TextField(_("message"), max_length=limits.MAX_JOIN_MESSAGE_LENGTH, blank=True)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    asked_at = models.DateTimeField()
    # What Celery sweeps for, to forget it. Until then, somebody who was declined cannot ask again.
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        ordering = ["asked_at", "pk"]
        constraints = [
            models.UniqueConstraint(name="join_request_once_a_club", fields=["club", "user"])
        ]

    def __str__(self) -> str:
        return str(self.user)

    @property
    def is_waiting(self) -> bool:
        return self.status == self.Status.WAITING

    @property
    def is_declined(self) -> bool:
        return self.status == self.Status.DECLINED
