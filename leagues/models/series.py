import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.names import MAX_NAME_LENGTH, validate_name
from leagues import limits
from leagues.models.club import Club, Member


class Series(models.Model):
    """A league that goes on: a run of seasons. Its lock comes after its club's."""

    class Wait(models.TextChoices):
        DISPUTE = "dispute"
        REPLAY = "replay"
        DRAW = "draw"
        ENTRANTS = "entrants"
        LIMIT = "limit"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="series")
    name = models.CharField(
        _("name"), max_length=limits.MAX_TITLE_LENGTH, validators=[validate_name]
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    is_unattended = models.BooleanField(_("seasons follow by themselves"), default=False)
    days_between = models.PositiveSmallIntegerField(_("days between seasons"), default=7)
    # What keeps an unattended series from going on, as the sweep last found it.
    waits_for = models.CharField(max_length=10, choices=Wait, blank=True, editable=False)
    # What Celery sweeps for: something may be owed, such as a season's close or the next one.
    due = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = pgettext_lazy("one", "series")
        verbose_name_plural = pgettext_lazy("several", "series")
        ordering = ["created_at"]
        indexes = [
            models.Index(name="series_due", fields=["due"], condition=models.Q(due__isnull=False))
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leagues:series", args=[self.id])


class Season(models.Model):
    """One period of a series. It has a league for each division, or results from a sheet."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="seasons")
    name = models.CharField(
        _("name"), max_length=limits.MAX_TITLE_LENGTH, validators=[validate_name]
    )
    began_on = models.DateField(_("began"))
    is_imported = models.BooleanField(default=False, editable=False)
    movers = models.PositiveSmallIntegerField(_("places that go up and down"), default=2)
    # Where the organiser has chosen another number since it started, for the season after it.
    next_movers = models.PositiveSmallIntegerField(null=True, blank=True, editable=False)
    # Without it, everybody plays in one division.
    division_size = models.PositiveSmallIntegerField(
        _("players in a division"), null=True, blank=True
    )

    class Meta:
        verbose_name = _("season")
        verbose_name_plural = _("seasons")

    def __str__(self) -> str:
        return self.name

    @property
    def movers_to_come(self) -> int:
        return self.movers if self.next_movers is None else self.next_movers


class SeriesEntry(models.Model):
    """A member's wish to play in a series' coming seasons."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="entries", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="series_entries")
    entered_at = models.DateTimeField(_("entered"), default=timezone.now)
    # The organiser's own change to the placing, which holds for that one season.
    moved_in = models.ForeignKey(
        Season, models.SET_NULL, null=True, blank=True, editable=False, related_name="moves"
    )
    moved_to = models.PositiveSmallIntegerField(default=1, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="entry_once_a_series", fields=["series", "member"])
        ]

    def __str__(self) -> str:
        return str(self.member)


class PastResult(models.Model):
    """A member's line in the table of an imported season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="past_results", db_index=False)
    member = models.ForeignKey(Member, models.RESTRICT, related_name="past_results")
    division = models.PositiveSmallIntegerField(_("division"), default=1)
    place = models.PositiveIntegerField(_("place"))
    # One for each matchday, as a decimal in a string, or null for an absence.
    scores = models.JSONField(default=list, blank=True)
    total = models.DecimalField(_("points"), max_digits=12, decimal_places=4)
    # As the sheet spelt it, so that the next sheet's row finds the same member.
    name_in_sheet = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, editable=False)
    # Whether the club has the member only from an import, so that undoing may remove them.
    made_member = models.BooleanField(default=False, editable=False)

    class Meta:
        ordering = ["division", "place", "pk"]
        constraints = [
            models.UniqueConstraint(name="past_result_once", fields=["season", "member"])
        ]

    def __str__(self) -> str:
        return str(self.member)
