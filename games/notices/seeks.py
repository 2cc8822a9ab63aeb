"""Notices that a seek has found a match, and that it rests."""

from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.mail.readers import Reader, confirmed_address
from accounts.models import MailKind, Notice
from accounts.notices import Message, notice_kind, notify
from games.models import Match, Seat, Seek
from games.notices.telling import match_notice
from games.selectors.seeks import seeks_of


def tell_of_rest(seek: Any) -> None:
    """Once a day, however many seeks the player has."""
    key = f"seek_rests:{seek.rest}:{timezone.now().date()}:{seek.player_id}"
    params, path = {"rest": seek.rest}, reverse("games:lobby")
    notify([Notice(key=key, user_id=seek.player_id, kind="seek_rests", params=params, path=path)])


def _reader(notice: Notice) -> Reader:
    return Reader(confirmed_address(notice.user), notice.path)


@notice_kind("seek_rests", choice=MailKind.INVITATION, reader=_reader)
def _seek_rests(notice: Notice) -> Message | None:
    rest = Seek.Rest(notice.params["rest"])
    if not seeks_of(notice.user).filter(rest=rest).exists():
        return None
    return Message(_("Your seek starts no new matches"), str(rest.label))


def _several(n: int) -> str:
    return ngettext("You have a new match", "You have %(n)s new matches", n) % {"n": n}


@match_notice("paired", choice=MailKind.INVITATION, several=_several, is_news=True)
def _paired(match: Match, seat: Seat) -> Message | None:
    return None if match.finished_at or seat.moves.exists() else Message(_several(1))
