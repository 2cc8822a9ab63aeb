"""What slow time allows a player: the reserve and vacations. The lock applies both."""

from datetime import datetime, timedelta

from games.models import Event
from games.notices.turns import tell_of_turn
from games.rules.clock import Hold
from games.selectors.agreements import end_of_agreed_pause
from games.selectors.vacations import returns_after, time_held_for
from games.services.locked import LockedMatch


def spend_reserve(locked: LockedMatch) -> None:
    """Once in a match, a seat whose slow time has run out gets a little more."""
    match = locked.match
    if not match.clock.expired or locked.mover.played_by:
        return
    if not locked.mover.events.filter(kind=Event.Kind.RESERVE).exists():
        match.clock = match.clock.extended(match.reserve_time)
        locked.log(Event.Kind.RESERVE, locked.mover, seconds=match.reserve_time.total_seconds())
        tell_of_turn(match, locked.mover, "reserve")


def settle_holds(locked: LockedMatch) -> None:
    """Hold the clock exactly while the seat to move is on vacation, and note when holds end."""
    match, back_at = locked.match, _back_at(locked)
    if Hold.VACATION in match.clock.holds:
        away = match.events.filter(kind=Event.Kind.AWAY).latest("number")
        if back_at is None or away.seat_id != locked.mover.pk:
            match.clock = match.clock.released(Hold.VACATION)
            locked.log(Event.Kind.BACK, away.seat)
    if back_at and Hold.VACATION not in match.clock.holds:
        match.clock = match.clock.held(Hold.VACATION)
        locked.log(Event.Kind.AWAY, locked.mover)
    ends = [back_at, end_of_agreed_pause(match) if Hold.AGREED in match.clock.holds else None]
    match.hold_ends = min(filter(None, ends), default=None)


def _back_at(locked: LockedMatch) -> datetime | None:
    match, now = locked.match, locked.now
    if not match.is_on_slow_time or match.clock.expired or locked.mover.played_by:
        return None
    back_at = max(returns_after(now, [locked.mover.player_id]).values(), default=None)
    if back_at is None or match.vacation_days is None:
        return back_at
    left = timedelta(days=match.vacation_days) - time_held_for(locked.mover, now)
    return min(back_at, now + left) if left > timedelta() else None
