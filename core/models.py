"""What an administrator says about the site as a whole. Read it through `core.site`."""

import uuid

from django.conf import settings
from django.core.validators import RegexValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

DEFAULT_NAME = "Stammtisch"
MAX_LEGAL_LENGTH = 50_000

validate_line = RegexValidator(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]",
    _("This cannot contain line breaks, control characters or direction overrides."),
    inverse_match=True,
)


class Signup(models.TextChoices):
    ANYBODY = "anybody", _("Anybody")
    INVITED = "invited", _("By invitation")
    NOBODY = "nobody", _("Nobody")


class Founders(models.TextChoices):
    ACCOUNTS = "accounts", _("Anybody with an account")
    ADMINISTRATORS = "administrators", _("Only administrators")


class LegalPage(models.TextChoices):
    IMPRINT = "imprint", _("Legal notice")
    PRIVACY = "privacy", _("Privacy notice")
    TERMS = "terms", pgettext_lazy("legal page", "House rules")


class SiteSettings(models.Model):
    """One row. Until an administrator first opens it there is none, and the defaults hold."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(
        _("name of the site"),
        max_length=40,
        default=DEFAULT_NAME,
        validators=[validate_line],
        help_text=_("On every page, in mail and on the home screen. At most 40 characters."),
    )
    welcome = models.CharField(
        _("line of welcome"),
        max_length=160,
        blank=True,
        validators=[validate_line],
        help_text=_(
            "Greets newcomers, and ends pages and mail. At most 160 characters. "
            "Leave it empty for the usual words, in each reader’s language."
        ),
    )
    signup = models.CharField(
        _("who may sign up"),
        max_length=20,
        choices=Signup,
        default=Signup.ANYBODY,
        help_text=_(
            "For invitations, you get a link to pass on once you have saved. "
            "A club’s invitation link counts too, and so does being a club’s member."
        ),
    )
    invitation = models.UUIDField(default=uuid.uuid4, editable=False)
    guests_may_play = models.BooleanField(
        _("guests may play"),
        default=True,
        help_text=_(
            "Without this, it takes an account to start a match or to join a club. Guests finish "
            "their matches, a club’s members play on, and personal links always work."
        ),
    )
    founders = models.CharField(
        _("who may found a club"), max_length=20, choices=Founders, default=Founders.ACCOUNTS
    )

    class Meta:
        verbose_name = verbose_name_plural = _("site settings")
        constraints = [models.CheckConstraint(name="one_site", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return self.name


class LegalText(models.Model):
    """A legal page in one language, in Markdown. One that is not written has no row."""

    page = models.CharField(max_length=20, choices=LegalPage)
    language = models.CharField(max_length=10, choices=settings.LANGUAGES)
    text = models.TextField(_("text"), max_length=MAX_LEGAL_LENGTH)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        verbose_name = _("legal page")
        verbose_name_plural = _("legal pages")
        constraints = [models.UniqueConstraint(name="legal_text_once", fields=["page", "language"])]

    def __str__(self) -> str:
        return f"{self.get_page_display()} ({self.language})"

    def get_absolute_url(self) -> str:
        return f"{reverse('legal', args=[self.page])}?lang={self.language}"
