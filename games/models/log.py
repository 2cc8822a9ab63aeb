"""The log of a match: its rounds, and one sequence of moves and events that only ever grows."""

from typing import Any, NoReturn

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import limits
from games.models.match import Match
from games.models.seat import Seat


class Round(models.Model):
    """One deal. `deal` and `state` are secret while it runs: pages get a view instead."""

    class Standing(models.TextChoices):
        STANDS = "stands", _("stands")
        ANNULLED = "annulled", _("annulled")
        REPLAYED = "replayed", _("struck out")

    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    first = models.PositiveSmallIntegerField()
    deal = models.JSONField(blank=True)

    # Derived from the log.
    head = models.ForeignKey(
        "Move", models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
    )
    standing = models.CharField(max_length=10, choices=Standing, default=Standing.STANDS)
    state = models.JSONField()
    scores = models.JSONField(null=True, blank=True)

    #: A value of `state`, and the game's reading of it.
    _loaded: tuple[object, Any] | None = None

    class Meta:
        ordering = ["number", "pk"]
        constraints = [
            models.UniqueConstraint(
                name="round_once_a_number",
                fields=["match", "number"],
                condition=~models.Q(standing="replayed"),
            )
        ]

    def __str__(self) -> str:
        return gettext("Round %(number)s") % {"number": self.number + 1}

    @property
    def is_over(self) -> bool:
        return self.scores is not None

    @property
    def stands(self) -> bool:
        return self.standing == self.Standing.STANDS

    def opening_state(self) -> Any:
        match = self.match
        return match.rules.start(
            players=match.players, first=self.first, equipment=match.equipment, deal=self.deal
        )

    def current_state(self) -> Any:
        if self._loaded is None or self._loaded[0] is not self.state:
            self._loaded = self.state, self.match.rules.load(self.state)
        return self._loaded[1]

    def store(self, state: Any) -> None:
        """Set the derived fields from the state at the head."""
        rules = self.match.rules
        self.state = rules.dump(state)
        self._loaded = self.state, state
        self.scores = list(rules.scores(state)) if rules.turn(state) is None else None


class AppendOnly(models.Model):
    """A row that is history once it is stored."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("The log is only ever added to.")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("The log is only ever added to.")


class LogEntry(AppendOnly):
    """Moves and events share the numbers of their match's log."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="%(class)ss", db_index=False)
    number = models.PositiveIntegerField()
    at = models.DateTimeField(_("time"))

    class Meta:
        abstract = True
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(name="%(class)s_once_a_number", fields=["match", "number"])
        ]


class Move(LogEntry):
    """An action that has been stored. A round is the chain of parents from its head."""

    class Source(models.TextChoices):
        PLAYER = "player", _("player")
        BOT = "bot", _("bot")
        TIMEOUT = "timeout", _("time-out")

    round = models.ForeignKey(Round, models.CASCADE, related_name="moves")
    parent = models.ForeignKey(
        "self", models.DO_NOTHING, null=True, blank=True, related_name="+", db_index=False
    )
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="moves")
    version = models.PositiveIntegerField(help_text=_("The version that it was applied to."))
    action = models.CharField(_("action"), max_length=limits.MAX_ACTION_LENGTH)
    source = models.CharField(_("made by"), max_length=10, choices=Source)

    class Meta(LogEntry.Meta):
        constraints = [
            *LogEntry.Meta.constraints,
            models.UniqueConstraint(name="move_once_a_version", fields=["match", "version"]),
        ]

    def __str__(self) -> str:
        return self.action


class Event(LogEntry):
    """Whatever changes a match and is not a move, as a kind and its parameters."""

    class Kind(models.TextChoices):
        JOINED = "joined", _("took a seat")
        LEFT = "left", _("left a seat")
        INVITED = "invited", _("player invited")
        UNINVITED = "uninvited", _("invitation declined or withdrawn")
        READY = "ready", _("said ready")
        DEALT = "dealt", _("round dealt")
        RESIGNED = "resigned", _("resigned")
        TIMED_OUT = "timed_out", _("forfeited on time")
        OUTAGE = "outage", _("time given back")
        CALLED_OFF = "called_off", _("called off")
        REMATCH = "rematch", _("rematch offered")
        PAUSED = "paused", _("paused")
        RESUMED = "resumed", _("resumed")
        TIME_ADDED = "time_added", _("time added")
        REPLACED = "replaced", _("player replaced")
        WITHDRAWN = "withdrawn", _("withdrawn")
        SCORES = "scores", _("scores entered by hand")
        CUT_SHORT = "cut_short", _("ended early")
        OPENED = "opened", _("turn opened")
        RESERVE = "reserve", _("reserve used")
        AWAY = "away", _("clock held for a vacation")
        BACK = "back", _("clock runs again after a vacation")
        PROPOSED = "proposed", _("proposal made")
        AGREED = "agreed", _("proposal agreed to")
        DECLINED = "declined", _("proposal declined")
        CARRIED = "carried", _("proposal carried")
        DISPUTED = "disputed", _("dispute raised")
        # What an arbiter said, and then what came of it.
        RULING = "ruling", _("ruling")
        LOOKED = "looked", _("hidden state looked at")
        FORFEITED = "forfeited", _("forfeited by a ruling")
        REINSTATED = "reinstated", _("forfeit lifted")
        TAKEN_BACK = "taken_back", _("round taken back")
        ROUND_RULED = "round_ruled", _("round annulled or restored")
        ADJUSTED = "adjusted", _("points adjusted")
        ANNULLED = "annulled", _("match annulled or restored")
        WENT_ON = "went_on", _("round taken up again")

    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="events")
    params = models.JSONField(default=dict, blank=True)

    def __str__(self) -> str:
        return self.get_kind_display()
