from datetime import timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leagues.models.announcement import Announcement
from leagues.models.league import League
from leagues.models.matchday import Matchday, Table


class Post(models.Model):
    """Something that a league tells its people, as a kind and its parameters.

    It is written in the transaction that causes it, and Celery then sends it on.
    """

    class Kind(models.TextChoices):
        STANDINGS = "standings", _("standings")
        CORRECTION = "correction", _("correction")
        CHAMPION = "champion", _("champion")
        MOVED = "moved", _("new date")
        CANCELLED = "cancelled", _("matchday cancelled")
        POSTPONED = "postponed", _("table postponed")
        CLOSING = "closing", _("new closing date")
        ANNOUNCEMENT = "announcement", _("announcement")
        VENUE = "venue", _("new venue")
        PLACED = "placed", _("next season placed")
        # To the players only.
        CHECK_IN = "check_in", _("check-in is open")
        SEATED = "seated", _("draw published")
        # To a table's players and the organisers.
        LAST_CALL = "last_call", _("overdue match is about to be ended")
        # To the organisers only.
        STALLED = "stalled", _("matchday could not open")
        OVERDUE = "overdue", _("table past its closing date")
        WAITING = "waiting", _("series waits")

    #: Shown in the league's news, and sent to its webhook.
    PUBLIC = (
        *(Kind.STANDINGS, Kind.CORRECTION, Kind.CHAMPION, Kind.PLACED),
        *(Kind.MOVED, Kind.CANCELLED, Kind.POSTPONED, Kind.CLOSING, Kind.VENUE),
        Kind.ANNOUNCEMENT,
    )

    #: An unattended series gives this long, from its warning, to a match or a stalled matchday.
    GRACE = timedelta(days=3)

    league = models.ForeignKey(League, models.CASCADE, related_name="posts")
    matchday = models.ForeignKey(
        Matchday, models.CASCADE, null=True, blank=True, related_name="posts"
    )
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="posts")
    announcement = models.ForeignKey(
        Announcement, models.CASCADE, null=True, blank=True, related_name="posts"
    )
    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    params = models.JSONField(default=dict, blank=True)
    at = models.DateTimeField(_("time"), default=timezone.now)
    # What Celery sweeps for: null once its notices and delivery are written down.
    due = models.DateTimeField(null=True, blank=True, default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("post")
        verbose_name_plural = _("posts")
        ordering = ["-pk"]
        indexes = [models.Index(name="post_due", fields=["due"], condition=Q(due__isnull=False))]
        constraints = [
            models.UniqueConstraint(
                name="standings_posted_once", fields=["matchday"], condition=Q(kind="standings")
            ),
            models.UniqueConstraint(
                name="champion_posted_once", fields=["league"], condition=Q(kind="champion")
            ),
        ]

    def __str__(self) -> str:
        return self.get_kind_display()

    def get_absolute_url(self) -> str:
        return reverse("leagues:post", args=[self.league_id, self.pk])
