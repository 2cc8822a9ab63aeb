import uuid
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import MAX_NAME_LENGTH, shown_name, validate_name
from accounts.zones import validate_zone
from core.named import Named
from core.names import fold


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
    # In their own zone. Notices that can wait are held back between the two.
    quiet_from = models.TimeField(_("quiet from"), null=True, blank=True)
    quiet_until = models.TimeField(_("quiet until"), null=True, blank=True)
    # Values of `MailKind`. For mail, the choice belongs to the address: see `OptOut`.
    unwanted_push = models.JSONField(default=list, blank=True, editable=False)
    is_ranked = models.BooleanField(_("listed in the rankings"), default=False)
    # To within some hours: see `accounts.presence`.
    last_seen = models.DateTimeField(null=True, blank=True, editable=False)
    # Their latest suspension, which may be over. One with no end is for good.
    suspended_at = models.DateTimeField(_("suspended"), null=True, blank=True, editable=False)
    suspended_until = models.DateTimeField(
        _("suspended until"), null=True, blank=True, editable=False
    )
    # Names of theirs that were reset, and that they cannot take again.
    barred_names = models.JSONField(default=list, blank=True, editable=False)
    # A deleted account keeps an empty row, since others' matches and standings point at it.
    deleted_at = models.DateTimeField(_("deleted"), null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        indexes = [
            models.Index(
                name="user_suspended",
                fields=["suspended_at"],
                condition=models.Q(suspended_at__isnull=False),
            )
        ]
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

    @property
    def is_suspended(self) -> bool:
        until = self.suspended_until
        return self.suspended_at is not None and (until is None or until > timezone.now())

    @property
    def can_take_part(self) -> bool:
        return self.is_active and not self.is_suspended

    def is_barred_from(self, name: str) -> bool:
        """Other capitals, accents, spaces or punctuation do not make it another name."""
        wanted, *barred = (fold(each).replace(" ", "") for each in [name, *self.barred_names])
        return wanted in barred

    def validate_new_name(self, name: str) -> None:
        if self.is_barred_from(name):
            raise ValidationError(
                _("The site’s administrator has reset that name. Please choose another."),
                code="barred",
            )

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """Store usernames in lower case, since SQLite compares only ASCII without regard to it."""
        username = super().normalize_username(username)
        return username.lower() if isinstance(username, str) else username

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name
