import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import limits
from games.models.match import Match, game_choices
from games.models.seat import Seat


class Seek(models.Model):
    """A player's standing wish for slow matches. It changes under the lock of that user's row."""

    class Rest(models.TextChoices):
        TIMED_OUT = "timed_out", _("It rests, since your time ran out in a match.")
        VACATION = "vacation", _("It rests while you are on vacation.")
        AWAY = "away", _("It rests, since you have been away for a week.")

    #: The fields in which seeks and matches must agree to fit.
    TERMS = ("game", "players", "agreed_rounds", "clock_kind", "turn_seconds", "arrive_seconds")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seeks")
    game = models.CharField(max_length=20, choices=game_choices)
    players = models.PositiveSmallIntegerField()
    agreed_rounds = models.PositiveSmallIntegerField()
    clock_kind = models.CharField(max_length=20, choices=Match.ClockKind)
    turn_seconds = models.PositiveIntegerField()
    arrive_seconds = models.PositiveIntegerField(null=True, blank=True)
    # How many at a time.
    matches = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    # When it was made or last served.
    waiting_since = models.DateTimeField(default=timezone.now)
    has_timed_out = models.BooleanField(default=False)
    # The last that its player was told of. `games.selectors.seeks` says whether it rests now.
    rest_told = models.CharField(max_length=10, choices=Rest, blank=True)
    # The row stays, so that the same wish made again still counts its matches.
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["created_at", "pk"]
        constraints = [
            models.CheckConstraint(
                name="seek_within_limits",
                condition=Q(
                    matches__range=(1, limits.MAX_MATCHES_A_SEEK), clock_kind__in=Match.SLOW_CLOCKS
                ),
            )
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.get_game_display()}"


class Pairing(models.Model):
    """A seat that a seek has won."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="pairing")
    seek = models.ForeignKey(Seek, models.CASCADE, related_name="pairings")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.seat)
