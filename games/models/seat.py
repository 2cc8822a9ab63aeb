from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import chance
from games.models.match import Match
from games.protocols.bots import Level


def new_seed() -> int:
    return chance.source().getrandbits(63)


class Seat(models.Model):
    """A place in a match. It is open until a player or a bot holds it."""

    class Bot(models.TextChoices):
        EASY = Level.EASY.value, _("Easy bot")
        CASUAL = Level.CASUAL.value, _("Casual bot")
        MEDIUM = Level.MEDIUM.value, _("Medium bot")
        STRONG = Level.STRONG.value, _("Strong bot")

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField(_("seat"))
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="seats",
        verbose_name=_("player"),
    )
    bot = models.CharField(_("bot"), max_length=10, choices=Bot, blank=True)
    # A secret: whoever knew it could tell a bot's hand from its choices.
    seed = models.BigIntegerField(default=new_seed, editable=False)
    ready = models.BooleanField(default=False)
    # For a program, and for anybody on a slow clock: nobody sits at a screen to say so.
    always_ready = models.BooleanField(default=False)

    # Derived from the log.
    timeouts = models.PositiveSmallIntegerField(_("time-outs in a row"), default=0)
    forfeited = models.BooleanField(_("forfeited"), default=False)
    total = models.IntegerField(_("total"), default=0)
    place = models.PositiveSmallIntegerField(_("place"), null=True, blank=True)

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(name="seat_once_a_position", fields=["match", "position"]),
            models.UniqueConstraint(name="seat_once_a_player", fields=["match", "player"]),
            models.CheckConstraint(
                name="seat_has_one_holder", condition=Q(player=None) | Q(bot="")
            ),
        ]

    def __str__(self) -> str:
        if self.player is not None:
            return str(self.player)
        return self.get_bot_display() if self.bot else gettext("Open seat")

    @property
    def is_open(self) -> bool:
        return self.player_id is None and not self.bot

    @property
    def played_by(self) -> Level | None:
        """The bot that makes this seat's moves, if a person does not."""
        if self.forfeited:
            return Level.STAND_IN
        return Level(self.bot) if self.bot else None

    @property
    def is_attended(self) -> bool:
        """Whether a person follows the match from this seat as it happens, or will."""
        return self.played_by is None and not self.always_ready

    @property
    def is_awaited(self) -> bool:
        """Whether the next deal has to wait for this seat."""
        return self.is_attended and not self.ready
