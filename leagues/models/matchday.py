from datetime import datetime, timedelta

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import Match, Seat
from leagues import limits
from leagues.models.club import Member
from leagues.models.league import Entry, League


class Matchday(models.Model):
    """One seating of a league's entrants. Tables that it has before it opens are a preview."""

    class Status(models.TextChoices):
        PLANNED = "planned", _("planned")
        CHECK_IN = "check_in", _("check-in")
        OPEN = "open", _("being played")
        COMPLETE = "complete", _("complete")
        CANCELLED = "cancelled", _("cancelled")

    AHEAD = (Status.PLANNED, Status.CHECK_IN)
    PLAYED = (Status.OPEN, Status.COMPLETE)

    league = models.ForeignKey(League, models.CASCADE, related_name="matchdays", db_index=False)
    number = models.PositiveSmallIntegerField(_("number"), help_text=_("From 1."))
    is_final = models.BooleanField(_("final table"), default=False)
    in_person = models.BooleanField(_("played in person"), default=False)
    # Blank where it is the club's.
    venue = models.CharField(_("venue"), max_length=limits.MAX_VENUE_LENGTH, blank=True)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.PLANNED)
    opens_at = models.DateTimeField(_("opens"))
    closes_at = models.DateTimeField(_("closes"))
    # Publishing early moves `opens_at`. Taking the draw back returns to this.
    planned_at = models.DateTimeField(null=True, blank=True, editable=False)
    # Rises when somebody checks in, is ticked or is excused before the draw.
    roll_revision = models.PositiveIntegerField(default=0, editable=False)
    # What Celery sweeps for: the check-in or the opening. Null once it is up to the organiser.
    due = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("matchday")
        verbose_name_plural = _("matchdays")
        ordering = ["number"]
        indexes = [
            models.Index(name="matchday_due", fields=["due"], condition=Q(due__isnull=False))
        ]
        constraints = [
            models.UniqueConstraint(name="matchday_once_a_number", fields=["league", "number"]),
            models.CheckConstraint(
                name="matchday_closes_after_it_opens", condition=Q(closes_at__gt=F("opens_at"))
            ),
        ]

    def __str__(self) -> str:
        if self.is_final:
            return gettext("Final table")
        return gettext("Matchday %(number)s") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("leagues:matchday", args=[self.league_id, self.number])

    @property
    def is_ahead(self) -> bool:
        return self.status in self.AHEAD

    @property
    def meeting_place(self) -> str:
        """The venue to name: its own, or the club's if it is played in person. It may be blank."""
        return self.venue or (self.league.club.venue if self.in_person else "")

    @property
    def seats_only_those_present(self) -> bool:
        return self.in_person or not self.league.is_slow

    @property
    def check_in_at(self) -> datetime | None:
        """From when entrants say that they are there. In person, the organiser ticks them."""
        if self.in_person or self.league.is_slow:
            return None
        return self.opens_at - timedelta(minutes=self.league.check_in_minutes)


class Table(models.Model):
    """One match of a matchday. It has the match once the draw is published."""

    matchday = models.ForeignKey(Matchday, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveSmallIntegerField(_("number"), help_text=_("From 1."))
    in_person = models.BooleanField(_("played in person"), default=False)
    match = models.OneToOneField(
        Match, models.PROTECT, null=True, blank=True, related_name="league_table"
    )
    postponed_until = models.DateTimeField(_("postponed until"), null=True, blank=True)
    closes_at = models.DateTimeField(_("closes"), null=True, blank=True)
    # What Celery sweeps for: the end of a postponement, or else the closing date.
    due = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        ordering = ["number"]
        indexes = [models.Index(name="table_due", fields=["due"], condition=Q(due__isnull=False))]
        constraints = [
            models.UniqueConstraint(name="table_once_a_number", fields=["matchday", "number"])
        ]

    def __str__(self) -> str:
        return gettext("Table %(number)s") % {"number": self.number}

    @property
    def is_unfinished(self) -> bool:
        return self.match is not None and self.match.status != Match.Status.FINISHED

    @property
    def is_overdue(self) -> bool:
        """Past its closing date, so that the organiser has to extend it or let it stand."""
        return self.is_unfinished and self.closes_at is not None and self.closes_at < timezone.now()


class Attendance(models.Model):
    """What became of an entrant on a matchday.

    Once it has opened, every entrant has a row but those who entered later. Somebody who is
    present and has no table has a bye.
    """

    class Status(models.TextChoices):
        EXPECTED = "expected", _("expected")
        PRESENT = "present", _("present")
        EXCUSED = "excused", _("excused")
        ABSENT = "absent", _("absent")

    matchday = models.ForeignKey(
        Matchday, models.CASCADE, related_name="attendances", db_index=False
    )
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="attendances")
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.EXPECTED)
    substitute = models.ForeignKey(
        Member, models.RESTRICT, null=True, blank=True, related_name="substitutions"
    )
    # A substitute who was not there for the draw. Taking it back names them again.
    missing_substitute = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, editable=False, related_name="+"
    )
    table = models.ForeignKey(
        Table, models.SET_NULL, null=True, blank=True, related_name="attendances"
    )
    position = models.PositiveSmallIntegerField(_("seat"), default=0)
    seat = models.OneToOneField(
        Seat, models.PROTECT, null=True, blank=True, related_name="attendance"
    )

    class Meta:
        verbose_name = _("attendance")
        verbose_name_plural = _("attendances")
        ordering = ["position", "pk"]
        constraints = [
            models.UniqueConstraint(name="attendance_once", fields=["matchday", "entry"]),
            models.UniqueConstraint(name="attendance_once_a_seat", fields=["table", "position"]),
            models.UniqueConstraint(name="substitute_once", fields=["matchday", "substitute"]),
        ]

    def __str__(self) -> str:
        return str(self.entry)

    @property
    def player(self) -> Member:
        return self.substitute or self.entry.member
