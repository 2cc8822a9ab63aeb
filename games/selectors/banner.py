"""The table that waits for a player who is reading another page."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import F, Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import User
from games.models import Match, Seat
from games.rules.clock import Phase
from games.selectors.matches import waits_for
from games.selectors.uptime import settle

#: A table at which no clock runs is shown for this long after anything last happened there.
FRESH_FOR = timedelta(hours=1)


@dataclass(frozen=True, kw_only=True)
class Banner:
    match: Match | None = None
    time_left: timedelta | None = None
    #: Whether the match replaces the one on the page, whose draw was taken back.
    is_new_table: bool = False
    #: Whether a turn can come at any moment, so that a lost event would matter.
    is_urgent: bool = False


def stream_of(player_id: int) -> UUID:
    """What the player's banners listen to. Nobody else can work it out."""
    return UUID(bytes=salted_hmac("games.banner", str(player_id)).digest()[:16])


def banner_for(player: User, *, at: UUID | None = None) -> Banner:
    """The most urgent table other than the one that the page is `at`. Without any, one query.

    Of a sealed match it tells only of the player's own opened turn.
    """
    ids = _candidates(player, at)
    if not ids:
        return Banner()
    by_deadline = Match.objects.order_by(F("deadline").asc(nulls_last=True), "created_at")
    matches = list(by_deadline.filter(pk__in=ids).prefetch_related("seats"))
    now = timezone.now()
    new_table = _replacement(player, at, matches) if at else None
    match = new_table or next((each for each in matches if _calls(each, player, now)), None)
    if match is None:
        return Banner(is_urgent=any(not (each.is_slow or each.is_on_paper) for each in matches))
    is_timed = match.deadline and not match.is_on_slow_time
    return Banner(
        match=match,
        time_left=settle(match.clock, now)[0].left if is_timed else None,
        is_new_table=new_table is not None,
        is_urgent=True,
    )


def _candidates(player: User, at: UUID | None) -> list[UUID]:
    """Every page asks this, and most find nothing, so it reads a single column."""
    is_live = Q(match__clock_kind=Match.ClockKind.LIVE, match__finished_at=None)
    is_opened = Q(match__clock_kind=Match.ClockKind.SEALED, match__clock_phase=Phase.RUNNING)
    wanted = is_live | is_opened
    if at:
        wanted |= Q(match__occasion__gt="", match__finished_at=None)
    seats = Seat.objects.filter(wanted, player=player.pk, place=None, forfeited=False)
    return [each for each in seats.order_by().values_list("match", flat=True) if each != at]


def _calls(match: Match, player: User, now: datetime) -> bool:
    if match.is_on_slow_time or not waits_for(match, player):
        return False
    since = now - FRESH_FOR
    return bool(
        match.deadline or match.clock_since > since or match.events.filter(at__gt=since).exists()
    )


def _replacement(player: User, at: UUID, matches: list[Match]) -> Match | None:
    arranged = {match.occasion_path: match for match in matches if match.occasion}
    if not arranged:
        return None
    called_off = Match.objects.filter(pk=at, was_called_off=True, seats__player=player)
    old = called_off.filter(occasion_path__in=arranged).first()
    return arranged[old.occasion_path] if old else None
