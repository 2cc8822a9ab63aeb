import uuid
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from leagues.models.club import Club
from leagues.models.league import League


def in_a_day() -> datetime:
    return timezone.now() + timedelta(days=1)


class RosterImport(models.Model):
    """A roster that has been read, kept for its preview."""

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

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("leagues:roster_preview", args=[self.club_id, self.id])
