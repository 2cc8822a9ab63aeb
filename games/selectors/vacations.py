from collections.abc import Iterable
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.zones import zone_names
from games import limits
from games.models import Event, Match, Seat, Vacation
from games.rules.clock import Span, covered
from games.selectors.matches import open_matches_of, with_seats

DAY = timedelta(days=1)
#: A vacation of whole days is an hour longer if the clocks go back in it.
CLOCK_CHANGE = timedelta(hours=1)


def vacations_at(moment: datetime) -> QuerySet[Vacation]:
    return Vacation.objects.filter(starts_at__lte=moment, ends_at__gt=moment)


def returns_after(moment: datetime, player_ids: Iterable[int | None]) -> dict[int, datetime]:
    """When each who is away at that moment is back. Bookings that adjoin are one absence."""
    booked = Vacation.objects.filter(player__in=player_ids, ends_at__gt=moment)
    back: dict[int, datetime] = {}
    for player, starts_at, ends_at in booked.values_list("player", "starts_at", "ends_at"):
        if starts_at <= back.get(player, moment):
            back[player] = ends_at
    return back


def zone_of(player: User) -> tzinfo:
    """The zone of their days and years. If they have none, that of whoever books for them."""
    is_known = player.time_zone in zone_names()
    return ZoneInfo(player.time_zone) if is_known else timezone.get_current_timezone()


def vacations_ahead(player: User) -> QuerySet[Vacation]:
    """The one that is running, and those to come."""
    ahead = player.vacations.filter(ends_at__gt=timezone.now()).select_related("entered_by")
    next_one = player.vacations.filter(starts_at=OuterRef("ends_at"))
    return ahead.annotate(is_extended=Exists(next_one))


def days_left(player: User) -> dict[int, int]:
    """The whole days that can still be booked, this year and next."""
    year = timezone.localdate(timezone=zone_of(player)).year
    return {
        each: max((allowance_left(player, each) + CLOCK_CHANGE) // DAY, 0)
        for each in (year, year + 1)
    }


def matches_held_for(player: User) -> list[tuple[Match, float | None]]:
    """The player's slow matches, each with the days that its cap still allows, if it has one."""
    slow = open_matches_of(player).filter(clock_kind__in=Match.SLOW_CLOCKS).order_by("created_at")
    return [(match, _left_of_cap(match, player)) for match in with_seats(slow)]


def allowance_left(player: User, year: int) -> timedelta:
    """What is neither spent nor booked of a calendar year's allowance."""
    zone = zone_of(player)
    period = Span(datetime(year, 1, 1, tzinfo=zone), datetime(year + 1, 1, 1, tzinfo=zone))
    spans = [Span(*span) for span in player.vacations.values_list("starts_at", "ends_at")]
    return timedelta(days=limits.VACATION_DAYS_A_YEAR) - covered(period, spans)


def time_held_for(seat: Seat, now: datetime) -> timedelta:
    """How long vacations have held this seat's clock."""
    marks = list(
        seat.events.filter(kind__in=[Event.Kind.AWAY, Event.Kind.BACK]).values_list("at", flat=True)
    )
    ends = [*marks[1::2], now]
    return sum((end - start for start, end in zip(marks[::2], ends, strict=False)), timedelta())


def _left_of_cap(match: Match, player: User) -> float | None:
    if match.vacation_days is None:
        return None
    seat = next(seat for seat in match.seats.all() if seat.player_id == player.pk)
    return max(match.vacation_days - time_held_for(seat, timezone.now()) / DAY, 0)
