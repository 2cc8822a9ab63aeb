import uuid
from datetime import timedelta
from zoneinfo import ZoneInfo

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.names import validate_name
from games import limits as match_limits
from games.models import Match
from games.models.match import game_choices
from games.models.seat import new_seed
from games.protocols.rules import AnyGame
from games.registry import GAMES
from leagues import limits
from leagues.models.club import Club, Member
from leagues.models.series import Season
from leagues.terms import Missed, Scoring, TieBreak

USUAL_ARRIVE_SECONDS = 2 * 24 * 60 * 60
SCORINGS = {
    Scoring.POINTS.value: _("the sum of the game’s points"),
    Scoring.PLACES.value: _("places at the table"),
}
MISSED = {
    Missed.WORST.value: _("the lowest score of that matchday, and at most 0"),
    Missed.ZERO.value: _("0 points"),
    Missed.AVERAGE.value: _("the entrant’s own average"),
}


def between(least: int, most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


def all_tie_breaks() -> list[str]:
    return [tie_break.value for tie_break in TieBreak]


class League(models.Model):
    """An agreed number of matchdays of one game in one club.

    Its row is the lock for all that belongs to it: see `leagues.services.locking`.
    """

    class Status(models.TextChoices):
        PLANNED = "planned", _("not started")
        RUNNING = "running", _("running")
        FINISHED = "finished", _("finished")

    class System(models.TextChoices):
        MIXER = "mixer", _("mixer: everyone meets as many others as possible")
        SWISS = "swiss", _("Swiss: neighbours in the standings meet")

    #: What is fixed once the first matchday opens, and what the next season copies.
    TERMS = (
        *("game", "agreed_matchdays", "agreed_rounds", "table_size", "system", "has_final"),
        *("clock_kind", "turn_seconds", "arrive_seconds", "vacation_days", "timeout_limit"),
        *("scoring", "tie_breaks", "best_matchdays"),
        *("absence_earns", "excuse_earns", "late_entry_earns", "substitutes_count"),
        *("time_zone", "days_apart", "days_to_play", "check_in_minutes"),
    )

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="leagues")
    name = models.CharField(
        _("name"), max_length=limits.MAX_TITLE_LENGTH, validators=[validate_name]
    )
    previous = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="next_season"
    )
    season = models.ForeignKey(
        Season, models.RESTRICT, null=True, blank=True, editable=False, related_name="leagues"
    )
    # Its level within that season; 1 is the top.
    division = models.PositiveSmallIntegerField(_("division"), default=1, editable=False)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.PLANNED)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    finished_at = models.DateTimeField(_("finished"), null=True, blank=True)

    # Play.
    game = models.CharField(_("game"), max_length=20, choices=game_choices)
    agreed_matchdays = models.PositiveSmallIntegerField(
        _("matchdays"), default=6, validators=between(1, limits.MAX_MATCHDAYS)
    )
    agreed_rounds = models.PositiveSmallIntegerField(
        _("rounds a match"), default=3, validators=between(1, match_limits.MAX_ROUNDS)
    )
    table_size = models.PositiveSmallIntegerField(_("players at a table"), default=4)
    system = models.CharField(_("seating"), max_length=10, choices=System, default=System.MIXER)
    has_final = models.BooleanField(_("end with a final table"), default=False)
    clock_kind = models.CharField(
        _("clock"), max_length=20, choices=Match.ClockKind, default=Match.ClockKind.LIVE
    )
    turn_seconds = models.PositiveIntegerField(
        _("time for a turn"),
        default=120,
        validators=between(match_limits.MIN_TURN_SECONDS, match_limits.MAX_TURN_SECONDS),
    )
    # Only the sealed clock reads it.
    arrive_seconds = models.PositiveIntegerField(
        _("time to open a turn"),
        default=USUAL_ARRIVE_SECONDS,
        validators=between(match_limits.MIN_TURN_SECONDS, match_limits.MAX_TURN_SECONDS),
    )
    vacation_days = models.PositiveSmallIntegerField(
        _("days of vacation in a match"),
        null=True,
        blank=True,
        validators=between(0, match_limits.VACATION_DAYS_A_YEAR),
    )
    timeout_limit = models.PositiveSmallIntegerField(
        _("time-outs in a row that forfeit a seat"),
        default=3,
        validators=between(1, match_limits.MAX_TIMEOUTS),
    )

    # Points.
    scoring = models.CharField(
        _("scoring"), max_length=10, choices=SCORINGS, default=Scoring.POINTS.value
    )
    tie_breaks = models.JSONField(_("tie-breaks"), default=all_tie_breaks, blank=True)
    best_matchdays = models.PositiveSmallIntegerField(
        _("count only the best matchdays"), null=True, blank=True
    )
    absence_earns = models.CharField(
        _("an absence earns"), max_length=10, choices=MISSED, default=Missed.WORST.value
    )
    excuse_earns = models.CharField(
        _("an excused absence earns"), max_length=10, choices=MISSED, default=Missed.WORST.value
    )
    late_entry_earns = models.CharField(
        _("a matchday before a late entry earns"),
        max_length=10,
        choices=MISSED,
        default=Missed.WORST.value,
    )
    substitutes_count = models.BooleanField(
        _("a substitute’s points count for the entrant"),
        default=False,
        help_text=_("Otherwise the entrant counts as excused."),
    )
    # Off only in leagues that started before this was a rule. A next season does not copy it.
    walkover_earns_bye = models.BooleanField(
        _("a walkover earns at least a bye"), default=True, editable=False
    )

    # Dates.
    time_zone = models.CharField(_("time zone"), max_length=64)
    # It follows the first matchday when that is moved.
    first_at = models.DateTimeField(_("first matchday"))
    # Days on which nobody plays, as ISO dates in the league's zone. New dates step over them.
    skipped_dates = models.JSONField(default=list, blank=True, editable=False)
    # With 0, the clock decides between `is_one_day` and `opens_together`.
    days_apart = models.PositiveSmallIntegerField(
        _("days between matchdays"), default=7, validators=between(0, limits.MAX_DAYS)
    )
    days_to_play = models.PositiveSmallIntegerField(
        _("days until a matchday closes"), default=1, validators=between(1, limits.MAX_DAYS)
    )
    check_in_minutes = models.PositiveSmallIntegerField(
        _("minutes of check-in"), default=30, validators=between(5, 24 * 60)
    )

    # These can change at any time.
    automatic = models.BooleanField(
        _("open matchdays by themselves"),
        default=True,
        help_text=_("Otherwise each waits until you publish its draw."),
    )
    webhook_url = models.URLField(_("Discord or Slack webhook"), max_length=500, blank=True)

    seed = models.BigIntegerField(default=new_seed, editable=False)
    # A mixer's whole season, as lists of entries. It holds until play departs from it.
    plan = models.JSONField(default=list, blank=True, editable=False)
    # Rises with every change but one to a roll, and tells a page whether it is out of date.
    revision = models.PositiveIntegerField(default=0, editable=False)
    # New with each revision, for caches. A number would come again after a backup is restored.
    edition = models.UUIDField(default=uuid.uuid4, editable=False)
    # What Celery sweeps for: results have changed, so a post may be owed.
    recount_due = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("league")
        verbose_name_plural = _("leagues")
        ordering = ["-first_at"]
        indexes = [
            models.Index(
                name="league_recount_due",
                fields=["recount_due"],
                condition=Q(recount_due__isnull=False),
            )
        ]
        constraints = [
            models.UniqueConstraint(name="division_once_a_season", fields=["season", "division"]),
            models.CheckConstraint(
                name="league_counts_some_of_its_matchdays",
                condition=Q(best_matchdays=None)
                | Q(best_matchdays__gte=1, best_matchdays__lte=F("agreed_matchdays")),
                violation_error_message=_(
                    "The matchdays that count must be at least one, and no more than are played."
                ),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leagues:league", args=[self.id])

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def turn_time(self) -> timedelta:
        return timedelta(seconds=self.turn_seconds)

    @property
    def is_slow(self) -> bool:
        return self.clock_kind in Match.SLOW_CLOCKS

    @property
    def is_one_day(self) -> bool:
        """Each matchday is drawn when the one before it is complete."""
        return self.days_apart == 0 and not self.is_slow

    @property
    def opens_together(self) -> bool:
        """The matchdays are played side by side."""
        return self.days_apart == 0 and self.is_slow

    @property
    def is_sealed(self) -> bool:
        return self.clock_kind == Match.ClockKind.SEALED

    @property
    def arrive_time(self) -> timedelta:
        return timedelta(seconds=self.arrive_seconds)


class Entry(models.Model):
    """A member's part in a league."""

    league = models.ForeignKey(League, models.CASCADE, related_name="entries", db_index=False)
    member = models.ForeignKey(Member, models.RESTRICT, related_name="entries")
    entered_at = models.DateTimeField(_("entered"), default=timezone.now)
    withdrawn_at = models.DateTimeField(
        pgettext_lazy("entrant", "withdrawn"), null=True, blank=True
    )

    class Meta:
        verbose_name = _("entry")
        verbose_name_plural = _("entries")
        constraints = [
            models.UniqueConstraint(name="entry_once_a_league", fields=["league", "member"])
        ]

    def __str__(self) -> str:
        return str(self.member)
