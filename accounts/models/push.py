from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models.user import User


class PushKeys(models.Model):
    """The pair that signs the site's pushes. Subscriptions are tied to it, so it never changes."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    private_pem = models.TextField()
    public_pem = models.TextField()
    # The public key as a browser takes it.
    server_key = models.CharField(max_length=100)

    class Meta:
        verbose_name_plural = "push keys"
        constraints = [models.CheckConstraint(name="one_pair_of_push_keys", condition=Q(id=1))]

    def __str__(self) -> str:
        return self.server_key


class Device(models.Model):
    """A browser's push subscription. Its endpoint is a secret, which no page or log shows."""

    user = models.ForeignKey(User, models.CASCADE, related_name="devices")
    endpoint = models.URLField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    name = models.CharField(_("name"), max_length=50, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    # The last attempt.
    tried_at = models.DateTimeField(null=True, blank=True)
    is_failing = models.BooleanField(default=False)
    # Its service is left alone until then.
    busy_until = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name or gettext("A browser")


class Push(models.Model):
    """Gathered notices on their way to one device. The row goes when it is sent or given up."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="pushes")
    notices = models.JSONField()
    # News for a whole club gives way to what is for one player.
    is_bulk = models.BooleanField(default=False)
    attempts = models.PositiveSmallIntegerField(default=0)
    # What Celery sweeps for: the next attempt.
    due = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        verbose_name_plural = "pushes"

    def __str__(self) -> str:
        return f"{self.notices} → {self.device}"
