import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import MAX_NAME_LENGTH
from games.models import Match, Message, Move, Seat
from games.models.log import AppendOnly
from leagues.disputes import limits
from leagues.models import Club


class Dispute(models.Model):
    """A player's complaint about a move or a result. An appeal is a dispute about a dispute."""

    class Kind(models.TextChoices):
        CONNECTION = "connection", _("lost connection or time-out")
        COLLUSION = "collusion", _("players helping each other")
        TALK = "talk", _("forbidden table talk")
        CONDUCT = "conduct", _("insults or bad conduct")
        RESULT = "result", _("wrong result")
        OTHER = "other", _("something else")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    match = models.ForeignKey(Match, models.PROTECT, related_name="disputes")
    club = models.ForeignKey(
        Club, models.PROTECT, null=True, blank=True, related_name="disputes", verbose_name=_("club")
    )
    seat = models.ForeignKey(
        Seat, models.PROTECT, related_name="disputes", verbose_name=_("raised by")
    )
    # A name, since the seat may change hands.
    author = models.CharField(_("author"), max_length=MAX_NAME_LENGTH, default="")
    # Who played when it was raised. They stay parties even if their seat changes hands.
    parties = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="disputes")
    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    move = models.ForeignKey(Move, models.PROTECT, null=True, blank=True, related_name="disputes")
    message = models.ForeignKey(
        Message, models.PROTECT, null=True, blank=True, related_name="reports"
    )
    text = models.TextField(_("complaint"), max_length=limits.MAX_TEXT_LENGTH)
    appeal_of = models.OneToOneField(
        "self", models.PROTECT, null=True, blank=True, related_name="appeal"
    )
    named_arbiter = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="disputes_to_hear",
        verbose_name=_("named arbiter"),
    )
    raised_at = models.DateTimeField(_("raised"), default=timezone.now)
    # Derived: no ruling on it stands.
    is_open = models.BooleanField(_("open"), default=True)

    class Meta:
        verbose_name = _("dispute")
        verbose_name_plural = _("disputes")
        ordering = ["raised_at"]
        indexes = [models.Index(name="dispute_open", fields=["match"], condition=Q(is_open=True))]

    def __str__(self) -> str:
        return self.get_kind_display()

    def get_absolute_url(self) -> str:
        return reverse("disputes:dispute", args=[self.id])


class Statement(AppendOnly):
    """What a seat answers to a dispute."""

    dispute = models.ForeignKey(Dispute, models.PROTECT, related_name="statements")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="statements")
    author = models.CharField(_("author"), max_length=MAX_NAME_LENGTH, default="")
    text = models.TextField(_("statement"), max_length=limits.MAX_TEXT_LENGTH)
    at = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name = _("statement")
        verbose_name_plural = _("statements")
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.author


class Ruling(AppendOnly):
    """An arbiter's decision. Its reversal is another, of the same kind."""

    class Kind(models.TextChoices):
        DISMISS = "dismiss", _("dismiss the dispute")
        WARN = "warn", _("warn a player")
        ADD_TIME = "add_time", _("add time")
        LIFT_FORFEIT = "lift_forfeit", _("lift a forfeit")
        TAKE_BACK = "take_back", _("take the round back")
        ANNUL_ROUND = "annul_round", _("annul a round")
        REPLAY_ROUND = "replay_round", _("replay a round")
        ADJUST = "adjust", _("adjust points")
        FORFEIT = "forfeit", _("forfeit a seat")
        REPLACE = "replace", _("replace a player")
        ANNUL_MATCH = "annul_match", _("annul the match")

    dispute = models.ForeignKey(Dispute, models.PROTECT, related_name="rulings")
    arbiter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="rulings", verbose_name=_("arbiter")
    )
    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    params = models.JSONField(default=dict, blank=True)
    reason = models.TextField(_("reason"), max_length=limits.MAX_TEXT_LENGTH)
    reverses = models.OneToOneField(
        "self", models.PROTECT, null=True, blank=True, related_name="reversal"
    )
    at = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name = _("ruling")
        verbose_name_plural = _("rulings")
        ordering = ["pk"]
        constraints = [models.CheckConstraint(name="ruling_has_a_reason", condition=~Q(reason=""))]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def particulars(self) -> dict[str, Any]:
        """What its sentence is made of. A reversal quotes the ruling that it undoes."""
        made_on = (self.reverses or self).dispute
        return {**self.params, "appeal": True} if made_on.appeal_of_id else self.params
