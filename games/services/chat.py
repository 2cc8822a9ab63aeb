"""Writing in a table's chat, hiding a message, and muting a seat."""

from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import Model, Q, QuerySet
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from accounts.models import User
from core.live.hub import CHAT, announce
from core.refusals import ActionRefused, Conflict, LimitReached
from games import limits
from games.models import Match, Message, Mute, Seat
from games.selectors.chat import chat_is_open
from games.services.locking import locked_match


def say(*, seat: Seat, text: str) -> Message:
    """The lock keeps the limits exact, and the messages' ids in the order in which they appear."""
    with locked_match(seat.match_id) as locked:
        author = locked.seats[seat.position].player
        if author is None or author.pk != seat.player_id:
            raise Conflict(_("That seat has just changed hands."))
        if not chat_is_open(locked.match):
            raise Conflict(
                _("The chat closed %(hours)s hours after the match ended.")
                % {"hours": limits.CHAT_OPEN_HOURS}
            )
        check_not_silenced(author, locked.match)
        _check_rate(locked.match.messages.filter(author=author), locked.now)
        announce(seat.match_id, CHAT, private=locked.match.has_private_news)
        return locked.match.messages.create(
            seat=seat, author=author, name=author.name, text=text, at=locked.now
        )


def set_hidden(*, match_id: UUID, hidden: bool, which: Q) -> list[int]:
    """Hide or show some of a match's messages. Returns the ids of those that have changed."""
    with locked_match(match_id) as locked:
        messages = locked.match.messages.filter(which, is_hidden=not hidden)
        changed = list(messages.values_list("pk", flat=True))
        messages.update(is_hidden=hidden)
        announce(match_id, CHAT, private=locked.match.has_private_news)
    return changed


def set_muted(*, seat: Seat, other: Seat, muted: bool) -> None:
    """Hide or show, for the player in `seat`, all that the player in `other` says in this match."""
    if other.player_id in {None, seat.player_id}:
        raise ActionRefused(_("You can only mute another player."))
    mute = {"match_id": seat.match_id, "reader": seat.player, "author": other.player}
    if muted:
        Mute.objects.get_or_create(defaults=None, **mute)
    else:
        Mute.objects.filter(**mute).delete()


def hand_over_chat(*, giver: User, taker: User, among: QuerySet[Match]) -> None:
    """The two are one person, so messages and mutes follow, unless the giver has kept a seat."""
    matches = among.exclude(seats__player=giver)
    giver.messages.filter(match__in=matches).update(author=taker)
    for mute in Mute.objects.filter(Q(reader=giver) | Q(author=giver), match__in=matches):
        reader, author = (taker if one == giver else one for one in (mute.reader, mute.author))
        mute.delete()
        if reader != author:
            Mute.objects.get_or_create(match_id=mute.match_id, reader=reader, author=author)


def check_not_silenced(author: User, place: Model) -> None:
    """The place is a match, or a club."""
    if why := import_string(settings.WHY_SILENCED)(author, place):
        raise ActionRefused(why)


def _check_rate(said: QuerySet[Message], now: datetime) -> None:
    if said.count() >= limits.MAX_MESSAGES_A_PLAYER:
        raise LimitReached(
            _("A player can send at most %(limit)s messages in one match.")
            % {"limit": limits.MAX_MESSAGES_A_PLAYER}
        )
    if said.filter(at__gt=now - timedelta(minutes=1)).count() >= limits.MAX_MESSAGES_A_MINUTE:
        raise LimitReached(
            _("You can send at most %(limit)s messages a minute. Wait a moment.")
            % {"limit": limits.MAX_MESSAGES_A_MINUTE}
        )
