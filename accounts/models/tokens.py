import secrets
from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.user import User
from accounts.names import MAX_NAME_LENGTH, validate_name


def new_token() -> str:
    return secrets.token_urlsafe(24)


class SetupLink(models.Model):
    """The one link that creates the first administrator. Using it deletes the row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    token = models.CharField(max_length=32, default=new_token)

    class Meta:
        constraints = [models.CheckConstraint(name="one_setup_link", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return str(_("Link for the first administrator"))


class ApiToken(models.Model):
    """Lets a program act as its user. The secret itself is not kept."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens", db_index=False)
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH, validators=[validate_name])
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    last_used_at = models.DateTimeField(_("last used"), null=True, blank=True)
    # By a suspension. The row stays, so that its program can be told why.
    is_ended = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")
        ordering = ["-created_at"]
        constraints = [models.UniqueConstraint(name="token_name_once", fields=["user", "name"])]

    def __str__(self) -> str:
        return self.name


class Receipt(models.Model):
    """How a form's post was answered, in case it comes again. See `accounts.once`."""

    LASTS = timedelta(minutes=10)

    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    # The rest is empty while the post is at work.
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="receipts")
    # If the post signed that user in: a digest of what its browser alone had.
    proof = models.CharField(max_length=64, blank=True)
    status = models.PositiveSmallIntegerField(null=True, blank=True)
    location = models.TextField(blank=True)
    messages = models.JSONField(default=list, blank=True)

    def __str__(self) -> str:
        return self.digest
