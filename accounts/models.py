import secrets
import uuid
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import MAX_NAME_LENGTH, shown_name, validate_name
from accounts.zones import validate_zone
from core.named import Named


class User(Named, AbstractUser):
    """A person. A guest has no password, and is known only by their browser's session."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    name = models.CharField(
        _("name"),
        max_length=MAX_NAME_LENGTH,
        validators=[validate_name],
        help_text=_("What other players see."),
    )
    is_guest = models.BooleanField(_("guest"), default=False)
    # Stands for the user in addresses, where the primary key would let anybody list them all.
    public_id = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    # Both are empty until a browser has told us, and the site's own then stand in.
    language = models.CharField(
        _("language"), max_length=10, choices=settings.LANGUAGES, blank=True
    )
    time_zone = models.CharField(
        _("time zone"), max_length=64, validators=[validate_zone], blank=True
    )
    # A deleted account keeps an empty row, since others' matches and standings point at it.
    deleted_at = models.DateTimeField(_("deleted"), null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            models.CheckConstraint(
                name="guest_has_no_powers",
                condition=models.Q(is_guest=False) | models.Q(is_staff=False, is_superuser=False),
                violation_error_message=_("A guest must sign up before becoming staff."),
            ),
        ]

    def __str__(self) -> str:
        return shown_name(self.name)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name = self.name or self.username[:MAX_NAME_LENGTH]
        super().save(*args, **kwargs)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """Store usernames in lower case, since SQLite compares only ASCII without regard to it."""
        username = super().normalize_username(username)
        return username.lower() if isinstance(username, str) else username

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name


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


class MailKind(models.TextChoices):
    """What a reader can turn off."""

    INVITATION = "invitation", _("Invitations to a match")
    TURN = "turn", _("Your turn in a slow match")
    DEADLINE = "deadline", _("A deadline that is near")
    RESULT = "result", _("Results of slow matches")
    RULING = "ruling", _("Disputes and rulings")
    CLUB = "club", _("News from your clubs and leagues")


class OptOut(models.Model):
    """A kind of mail that an address does not want. Many readers have no account to keep it in."""

    # A digest of the address, so that neither this row nor a link gives the address away.
    mailbox = models.CharField(max_length=64)
    kind = models.CharField(max_length=20, choices=MailKind)

    class Meta:
        constraints = [models.UniqueConstraint(name="opt_out_once", fields=["mailbox", "kind"])]

    def __str__(self) -> str:
        return self.get_kind_display()


class Mail(models.Model):
    """A mail in the outbox, as a template and its context. It gets its words when it is sent."""

    class Status(models.TextChoices):
        WAITING = "waiting", _("waiting")
        SENT = "sent", _("sent")
        FAILED = "failed", _("failed")
        DROPPED = "dropped", _("no longer needed")

    key = models.CharField(max_length=200, unique=True, editable=False)
    to = models.EmailField(_("to"))
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="mails")
    template = models.CharField(_("template"), max_length=50)
    context = models.JSONField(default=dict, blank=True, editable=False)
    # Empty for mail that its reader has asked for, such as a code.
    kind = models.CharField(max_length=20, choices=MailKind, blank=True, editable=False)
    # For a reader who has no language of their own.
    language = models.CharField(max_length=10, blank=True, editable=False)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)
    expires_at = models.DateTimeField(_("not to be sent after"))
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    error = models.CharField(_("last error"), max_length=200, blank=True)
    # What Celery sweeps for: the next attempt.
    due = models.DateTimeField(null=True, blank=True, default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("mail")
        verbose_name_plural = _("mails")
        indexes = [
            models.Index(name="mail_due", fields=["due"], condition=models.Q(due__isnull=False))
        ]
        constraints = [
            models.CheckConstraint(
                name="mail_is_due_while_it_waits",
                condition=models.Q(status="waiting", due__isnull=False)
                | (~models.Q(status="waiting") & models.Q(due__isnull=True)),
            )
        ]

    def __str__(self) -> str:
        return self.key
