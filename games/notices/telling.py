"""What all notices about a match share: who reads them, and how they name the match."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.conf import settings
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.http import urlencode
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.mail.readers import Reader, confirmed_address
from accounts.models import Notice, User
from accounts.notices import Message, notice_kind, notify
from games.models import Match, Seat
from games.selectors.seats import match_in_words

#: Called with the match, the reader's seat, and the notice's parameters by name.
MatchLookUp = Callable[..., Message | None]


def tell(
    match: Match,
    kind: str,
    seats: Iterable[Seat],
    occasion: object,
    /,
    *,
    by_push: bool = True,
    **params: Any,
) -> None:
    """Tell these seats' players, once for each occasion. Mail is too slow for a live match."""
    players = [seat.player_id for seat in seats if seat.player_id]
    notices = [notice_about(match, kind, player, occasion, **params) for player in players]
    notify(notices, by_push=by_push, by_mail=match.is_slow)


def notice_about(
    match: Match, kind: str, player_id: int, occasion: object, /, **params: Any
) -> Notice:
    return Notice(
        key=f"{kind}:{match.pk}:{occasion}:{player_id}",
        user_id=player_id,
        kind=kind,
        params={"match": str(match.pk), **params},
        path=match.get_absolute_url(),
    )


def match_notice(name: str, **traits: Any) -> Callable[[MatchLookUp], MatchLookUp]:
    """Define a kind for those who have a seat. Its text gets a first line that names the match."""

    def register(look_up: MatchLookUp) -> MatchLookUp:
        @notice_kind(name, **{"reader": match_reader, "several": _several, "waits": True} | traits)
        def for_a_seat(notice: Notice) -> Message | None:
            params = dict(notice.params)
            seats = Seat.objects.filter(match=UUID(params.pop("match")), player=notice.user_id)
            seat = seats.select_related("match").first()
            message = look_up(seat.match, seat, **params) if seat else None
            if seat is None or message is None:
                return None
            text = f"{match_in_words(seat.match, notice.user)}\n{message.text}"
            return message._replace(text=text.strip())

        return look_up

    return register


def match_reader(notice: Notice) -> Reader:
    match = Match.objects.filter(pk=notice.params["match"]).first()
    return reader_of(match, notice.user) if match else Reader("", notice.path)


def reader_of(match: Match, player: User) -> Reader:
    """Their address is empty if mail cannot reach them."""
    path = match.get_absolute_url()
    if not player.is_active:
        return Reader("", path)
    find_reader: Callable[..., Reader | None] = import_string(settings.MATCH_READER)
    if reader := find_reader(match=match, player=player):
        return reader
    # A mail program's browser is often not signed in, and would show a spectator's page.
    signing_in = f"{reverse('account_login')}?{urlencode({'next': path})}"
    return Reader(confirmed_address(player), signing_in)


def time_and_zone(moment: datetime) -> dict[str, str]:
    local = timezone.localtime(moment)
    return {"time": dateformat.format(local, _("l j F Y, H:i")), "zone": local.tzname() or ""}


def _several(count: int) -> str:
    return ngettext(
        "%(n)s notice about your matches", "%(n)s notices about your matches", count
    ) % {"n": count}
