import uuid
from datetime import timedelta
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.live import keys
from games import limits
from games.protocols.rules import AnyGame
from games.registry import GAMES
from games.rules.clock import Clock, Hold, Phase

if TYPE_CHECKING:
    from games.models.log import Round


def game_choices() -> list[tuple[str, str]]:
    return [(key, game.NAME) for key, game in GAMES.items()]


class Match(models.Model):
    """An agreed number of rounds of one game among the same seats.

    Its row is the lock for everything that belongs to it: see `games.services.locking`.
    """

    class Status(models.TextChoices):
        WAITING = "waiting", _("waiting")
        PLAYING = "playing", _("playing")
        FINISHED = "finished", _("finished")

    class ClockKind(models.TextChoices):
        LIVE = "live", _("live")
        CORRESPONDENCE = "correspondence", _("correspondence")
        SEALED = "sealed", _("sealed")
        NONE = "none", _("in person, with no clock")

    SLOW_CLOCKS = (ClockKind.CORRESPONDENCE, ClockKind.SEALED)

    # Knowing the id is the invitation, so it cannot be guessed.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="hosted_matches",
        verbose_name=_("host"),
    )
    rematch = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("rematch")
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    finished_at = models.DateTimeField(_("finished"), null=True, blank=True)

    # The terms, which never change.
    game = models.CharField(_("game"), max_length=20, choices=game_choices)
    equipment = models.JSONField(default=dict, blank=True)
    players = models.PositiveSmallIntegerField(_("players"))
    agreed_rounds = models.PositiveSmallIntegerField(_("rounds"))
    clock_kind = models.CharField(
        _("clock"), max_length=20, choices=ClockKind, default=ClockKind.LIVE
    )
    turn_seconds = models.PositiveIntegerField(_("seconds a turn"))
    arrive_seconds = models.PositiveIntegerField(
        _("seconds to open a sealed turn"), null=True, blank=True
    )
    vacation_days = models.PositiveSmallIntegerField(
        _("days of vacation that hold a seat’s clock"), null=True, blank=True
    )
    timeout_limit = models.PositiveSmallIntegerField(_("time-outs in a row that forfeit a seat"))
    public = models.BooleanField(_("listed in the lobby"), default=False)
    accounts_only = models.BooleanField(_("accounts only"), default=False)
    # What an arranged match is part of, in words and as a path. Its players cannot change seats.
    occasion = models.CharField(_("occasion"), max_length=200, blank=True)
    occasion_path = models.CharField(max_length=200, blank=True)

    # Where play stands.
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    was_called_off = models.BooleanField(_("ended without a result"), default=False)
    current_round = models.OneToOneField(
        "Round", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    turn = models.PositiveSmallIntegerField(null=True, blank=True)
    # `version` counts what makes an action stale: deals and moves. `log_length` counts all.
    version = models.PositiveIntegerField(default=0)
    log_length = models.PositiveIntegerField(default=0)

    # The clock, to be read and written through `clock`.
    clock_phase = models.CharField(max_length=10, default=Phase.WAITING.value)
    clock_since = models.DateTimeField(default=timezone.now)
    clock_left = models.DurationField(null=True, blank=True)
    clock_holds = models.JSONField(default=list, blank=True)

    # What Celery sweeps for.
    deadline = models.DateTimeField(null=True, blank=True)
    bot_due = models.DateTimeField(null=True, blank=True)
    hold_ends = models.DateTimeField(null=True, blank=True)
    mail_due = models.DateTimeField(null=True, blank=True)
    # Set when enforcing the clock has raised, so that this match does not hold up the others.
    broken_until = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        indexes = [
            models.Index(
                name="match_deadline", fields=["deadline"], condition=Q(deadline__isnull=False)
            ),
            models.Index(
                name="match_bot_due", fields=["bot_due"], condition=Q(bot_due__isnull=False)
            ),
            models.Index(
                name="match_hold_ends", fields=["hold_ends"], condition=Q(hold_ends__isnull=False)
            ),
            models.Index(
                name="match_mail_due", fields=["mail_due"], condition=Q(mail_due__isnull=False)
            ),
            models.Index(
                name="match_lobby", fields=["status", "-created_at"], condition=Q(public=True)
            ),
        ]
        constraints = [
            models.CheckConstraint(
                name="match_terms_within_limits",
                condition=Q(
                    agreed_rounds__range=(1, limits.MAX_ROUNDS),
                    turn_seconds__range=(limits.MIN_TURN_SECONDS, limits.MAX_TURN_SECONDS),
                    timeout_limit__range=(1, limits.MAX_TIMEOUTS),
                ),
            ),
            models.CheckConstraint(
                name="sealed_match_has_a_time_to_arrive",
                condition=~Q(clock_kind="sealed")
                | Q(
                    arrive_seconds__isnull=False,
                    arrive_seconds__range=(limits.MIN_TURN_SECONDS, limits.MAX_TURN_SECONDS),
                ),
            ),
            models.CheckConstraint(
                name="match_is_only_due_in_play",
                condition=Q(status="playing") | Q(bot_due=None, turn=None),
            ),
            models.CheckConstraint(
                name="match_has_no_deadline_once_finished",
                condition=~Q(status="finished") | Q(deadline=None),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.rules.NAME} {self.id.hex[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.id])

    @property
    def stream_path(self) -> str:
        """An arranged match's has the key even while it is public, since that can change."""
        return keys.keyed_path(self.id) if self.occasion else f"{keys.PREFIX}{self.id}"

    @property
    def has_private_news(self) -> bool:
        return bool(self.occasion) and not self.public

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def round(self) -> "Round | None":
        """The current round, tied to this instance so that it need not fetch its match again."""
        if self.current_round is not None:
            self.current_round.match = self
        return self.current_round

    @property
    def has_result(self) -> bool:
        return self.status == self.Status.FINISHED and not self.was_called_off

    @property
    def is_slow(self) -> bool:
        return self.clock_kind in self.SLOW_CLOCKS

    @property
    def is_sealed(self) -> bool:
        return self.clock_kind == self.ClockKind.SEALED

    @property
    def is_on_slow_time(self) -> bool:
        """Whether the clock now counts hours or days for a seat, unlike a sealed turn once open."""
        slow_phase = Phase.SEALED if self.is_sealed else Phase.RUNNING
        return self.is_slow and self.clock_phase == slow_phase

    @property
    def is_on_paper(self) -> bool:
        """Played in person: it has no rounds or moves, only scores that were entered by hand."""
        return self.clock_kind == self.ClockKind.NONE

    @property
    def is_paused(self) -> bool:
        return Hold.PAUSE in self.clock_holds or Hold.AGREED in self.clock_holds

    @property
    def turn_time(self) -> timedelta:
        return timedelta(seconds=self.turn_seconds)

    @property
    def arrive_time(self) -> timedelta:
        return timedelta(seconds=self.arrive_seconds or 0)

    @property
    def reserve_time(self) -> timedelta:
        """What each seat may overrun its slow time by, once in the match."""
        return min((self.arrive_time if self.is_sealed else self.turn_time) / 2, timedelta(days=1))

    @property
    def clock(self) -> Clock:
        return Clock(
            Phase(self.clock_phase), self.clock_since, self.clock_left, frozenset(self.clock_holds)
        )

    @clock.setter
    def clock(self, clock: Clock) -> None:
        self.clock_phase = clock.phase.value
        self.clock_since = clock.since
        self.clock_left = clock.left
        self.clock_holds = sorted(clock.holds)
        self.deadline = clock.deadline
