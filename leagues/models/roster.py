import uuid
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from leagues import limits
from leagues.models.club import Club
from leagues.models.league import League
from leagues.models.series import Season, Series


def in_a_day() -> datetime:
    return timezone.now() + timedelta(days=1)


class RosterImport(models.Model):
    """A roster or a past season's table that has been read, kept for its preview."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="roster_imports")
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="+")
    # Each is a leagues.selectors.rosters.Row, as first read. Confirming empties the list.
    rows = models.JSONField()
    # Each is a leagues.rosters.rows.Row, for reading other columns. Confirming empties it too.
    cells = models.JSONField(default=list)
    # The organiser's leagues.rosters.ticks.Ticks, from all pages of the preview.
    ticks = models.JSONField(default=dict)
    # Kept only if another encoding could change the rows. Confirming empties it too.
    file = models.BinaryField(default=b"")
    is_confirmed = models.BooleanField(default=False)
    expires_at = models.DateTimeField(default=in_a_day, db_index=True)

    # A season has no `rows`, and its `cells` are pairs of a sheet's title and its rows.
    is_season = models.BooleanField(default=False)
    # Without a series, confirming makes one of this name.
    series = models.ForeignKey(Series, models.SET_NULL, null=True, related_name="+")
    series_name = models.CharField(max_length=limits.MAX_TITLE_LENGTH, blank=True)
    file_name = models.CharField(max_length=255, blank=True)
    # What the organiser changed in a season's preview, by the name of its field.
    answers = models.JSONField(default=dict)
    # What confirming made.
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        name = "leagues:season_preview" if self.is_season else "leagues:roster_preview"
        return reverse(name, args=[self.club_id, self.id])

    def close(self) -> None:
        """Keep only that it was confirmed."""
        self.rows, self.cells, self.ticks, self.answers, self.file = [], [], {}, {}, b""
        self.is_confirmed = True
        self.save()
