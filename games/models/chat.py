"""A match's table chat. It stands beside the log, so talk never makes a version stale."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.names import MAX_NAME_LENGTH
from games import limits
from games.models.log import AppendOnly
from games.models.match import Match
from games.models.seat import Seat


class Message(AppendOnly):
    """What a player said at the table, kept as evidence."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="messages")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="messages")
    # The seat may change hands and the author their name, so the message keeps both.
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="messages", verbose_name=_("author")
    )
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    text = models.CharField(_("message"), max_length=limits.MAX_MESSAGE_LENGTH)
    at = models.DateTimeField(_("time"))
    # Its text is then only for those who hear its case. Anybody else gets `shown_text`.
    is_hidden = models.BooleanField(_("hidden"), default=False)

    class Meta:
        verbose_name = _("message")
        verbose_name_plural = _("messages")
        ordering = ["pk"]
        constraints = [models.CheckConstraint(name="message_has_a_text", condition=~Q(text=""))]

    def __str__(self) -> str:
        return self.shown_text

    @property
    def shown_text(self) -> str:
        return gettext("This message is hidden by a ruling.") if self.is_hidden else self.text


class Mute(models.Model):
    """One player does not want to read another in this match. Nobody else can tell."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="mutes", db_index=False)
    reader = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mutes")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="mute_once", fields=["match", "reader", "author"]),
            models.CheckConstraint(name="mute_is_of_another", condition=~Q(reader=F("author"))),
        ]

    def __str__(self) -> str:
        return str(self.author)
