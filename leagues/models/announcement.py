from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from leagues import limits
from leagues.models.club import Club, Member
from leagues.models.league import League
from leagues.models.matchday import Matchday


class Announcement(models.Model):
    """What an organiser writes to a club, to one of its leagues, or to one matchday's entrants.

    A correction is a new one, which withdraws the old.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="announcements")
    league = models.ForeignKey(League, models.CASCADE, null=True, blank=True, related_name="+")
    matchday = models.ForeignKey(Matchday, models.CASCADE, null=True, blank=True, related_name="+")
    author = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="announcements"
    )
    text = models.TextField(_("text"), max_length=limits.MAX_ANNOUNCEMENT_LENGTH)
    is_pinned = models.BooleanField(_("pinned"), default=False)
    # The first wording, however many corrections lie between.
    corrects = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    at = models.DateTimeField(_("time"), default=timezone.now)
    # Its text goes. The row stays, since it counts towards the day's limit.
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    # Its text is then only for those who hear its case, and is kept even if it is withdrawn.
    is_hidden = models.BooleanField(_("hidden"), default=False)
    # What Celery sweeps for: null once its notices are written.
    due = models.DateTimeField(null=True, blank=True, default=timezone.now, editable=False)

    class Meta:
        ordering = ["-pk"]
        indexes = [
            models.Index(name="announcement_due", fields=["due"], condition=Q(due__isnull=False))
        ]

    def __str__(self) -> str:
        return self.shown_text

    def get_absolute_url(self) -> str:
        """The club's list, so that a mailed link outlasts a correction."""
        return reverse("leagues:announcements", args=[self.club_id])

    @property
    def shown_text(self) -> str:
        return gettext("This announcement is hidden by a ruling.") if self.is_hidden else self.text

    @property
    def addressees(self) -> str:
        return (
            f"{self.league} · {self.matchday}" if self.matchday else str(self.league or self.club)
        )
