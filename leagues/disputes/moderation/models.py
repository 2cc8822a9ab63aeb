import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import new_token
from games.models import Message
from games.models.log import AppendOnly
from leagues.disputes import limits
from leagues.models import Announcement, Club


class Case(models.Model):
    """One thing that was reported, or that an arbiter took up, with all that came of it."""

    class Subject(models.TextChoices):
        MESSAGE = "message", _("message")
        ANNOUNCEMENT = "announcement", _("announcement")
        NAME = "name", _("name")
        CLUB = "club", _("club")
        PLAYER = "player", _("player")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    subject = models.CharField(_("subject"), max_length=20, choices=Subject)
    # Who is to answer for it. Nobody, if it is about a club.
    person = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="cases"
    )
    # Where it happened, unless it is about the club itself.
    club = models.ForeignKey(
        Club, models.PROTECT, null=True, blank=True, related_name="cases", verbose_name=_("club")
    )
    message = models.ForeignKey(
        Message, models.PROTECT, null=True, blank=True, related_name="cases"
    )
    announcement = models.ForeignKey(
        Announcement, models.SET_NULL, null=True, blank=True, related_name="cases"
    )
    # Who ran the club when it was ruled on. They can still appeal after a hand-over.
    organisers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="club_cases")
    # Opens the page of its rulings without a session, which somebody who is suspended lacks.
    key = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    opened_at = models.DateTimeField(_("opened"), default=timezone.now)
    # Its reports await a first ruling. A later report opens another case.
    is_open = models.BooleanField(_("open"), default=False)

    class Meta:
        verbose_name = _("case")
        verbose_name_plural = _("reports")
        ordering = ["-opened_at"]
        indexes = [models.Index(name="case_open", fields=["club"], condition=Q(is_open=True))]

    def __str__(self) -> str:
        return f"{self.get_subject_display()}: {self.person or self.club}"

    def get_absolute_url(self) -> str:
        return reverse("admin:moderation_case_change", args=[self.id])

    @property
    def rulings_path(self) -> str:
        return reverse("moderation:rulings", args=[self.key])


class Report(models.Model):
    """A complaint by anybody. Its id is the key to its outcome."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    case = models.ForeignKey(Case, models.PROTECT, related_name="reports")
    # What was reported, as it read then.
    copy = models.TextField()
    text = models.TextField(_("complaint"), max_length=limits.MAX_TEXT_LENGTH, blank=True)
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="reports"
    )
    # For a reporter whom notices cannot reach. It goes once the outcome is in the outbox.
    email = models.EmailField(_("e-mail"), blank=True)
    language = models.CharField(max_length=10, blank=True)
    at = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        ordering = ["at"]

    def __str__(self) -> str:
        return self.text

    def get_absolute_url(self) -> str:
        return reverse("moderation:outcome", args=[self.id])


class ConductRulingQuerySet(models.QuerySet["ConductRuling"]):
    def standing(self) -> "ConductRulingQuerySet":
        """The measures that nobody has reversed, whether or not their time is up."""
        return self.filter(reverses=None, reversal=None).exclude(kind=ConductRuling.Kind.DISMISS)


class ConductRuling(AppendOnly):
    """A decision in a case. Its reversal is another, of the same kind."""

    class Kind(models.TextChoices):
        HIDE = "hide", _("hide the text")
        SILENCE_MATCH = "silence_match", _("silence for the match")
        SILENCE = "silence", _("silence for a time")
        SUSPEND = "suspend", _("suspend the account")
        RESET_NAME = "reset_name", _("reset the name")
        UNLIST = "unlist", _("unlist the club")
        CLOSE = "close", _("close the club")
        HAND_OVER = "hand_over", _("hand the club over")
        DISMISS = "dismiss", _("dismiss the report")

    case = models.ForeignKey(Case, models.PROTECT, related_name="rulings")
    arbiter = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        related_name="conduct_rulings",
        verbose_name=_("arbiter"),
    )
    # It holds on the whole site, and no club's arbiter can undo it.
    is_site_wide = models.BooleanField(default=False)
    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    until = models.DateTimeField(null=True, blank=True)
    # What was done, in enough detail to undo it.
    params = models.JSONField(default=dict, blank=True)
    reason = models.TextField(_("reason"), max_length=limits.MAX_TEXT_LENGTH)
    reverses = models.OneToOneField(
        "self", models.PROTECT, null=True, blank=True, related_name="reversal"
    )
    at = models.DateTimeField(_("time"), default=timezone.now)

    objects = ConductRulingQuerySet.as_manager()

    class Meta:
        verbose_name = _("ruling")
        verbose_name_plural = _("rulings")
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(name="conduct_ruling_has_a_reason", condition=~Q(reason=""))
        ]

    def __str__(self) -> str:
        return self.get_kind_display()


class Appeal(models.Model):
    ruling = models.OneToOneField(ConductRuling, models.PROTECT, related_name="appeal")
    text = models.TextField(_("appeal"), max_length=limits.MAX_TEXT_LENGTH)
    at = models.DateTimeField(_("time"), default=timezone.now)
    # The ruling's reversal, or a dismissal.
    answer = models.OneToOneField(
        ConductRuling, models.PROTECT, null=True, blank=True, related_name="answers"
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
