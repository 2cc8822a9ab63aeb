"""Locking a match for a change. The lock also settles its clock, reserve and holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from core.live.hub import announce
from core.locking import saving_changes
from games.models import Event, Match
from games.notices.turns import tell_of_turn
from games.rules.clock import IN_A_TURN, Span
from games.selectors.uptime import settle, time_up_in
from games.services import allowances, banner
from games.services.locked import LockedMatch


@contextmanager
def locked_match(match_id: UUID, *, arrived_at: datetime | None = None) -> Iterator[LockedMatch]:
    """Lock the match, and save it on the way out. Its open pages are told if the log has grown.

    For a request that `arrived_at` an earlier moment, the clock has stood still since.
    """
    with transaction.atomic(), saving_changes(_lock(match_id)) as match:
        log_length, called = match.log_length, banner.called_positions(match)
        locked = LockedMatch(match, timezone.now())
        with _settled_clock(locked, arrived_at):
            if match.is_on_slow_time:
                allowances.spend_reserve(locked)
            yield locked
            if match.is_on_slow_time or match.clock_holds or match.hold_ends:
                allowances.settle_holds(locked)
        if match.log_length != log_length:
            if match.is_slow:
                match.mail_due = locked.now
            if match.is_on_slow_time:
                tell_of_turn(match, locked.mover)
            announce(match_id, locked.news, private=match.has_private_news)
            banner.wake_banners(locked, called | banner.called_positions(match))


def _lock(match_id: UUID) -> Match:
    # The round is locked too, since after a wait PostgreSQL reads only the locked rows anew. That
    # finds nothing before the first deal, or if there was another deal during the wait.
    match = Match.objects.filter(pk=match_id).select_for_update(no_key=True)
    dealt = match.exclude(current_round=None).select_related("current_round")
    return dealt.first() or match.get()


@contextmanager
def _settled_clock(locked: LockedMatch, arrived_at: datetime | None) -> Iterator[None]:
    match, stored = locked.match, locked.match.clock
    if arrived_at and stored.deadline:
        stored = stored.postponed(time_up_in(Span(arrived_at, locked.now)))
    settled, given_back = settle(stored, locked.now)
    match.clock = settled
    seconds = round(given_back.total_seconds())
    if seconds and settled.phase in IN_A_TURN and not settled.expired:
        locked.log(Event.Kind.OUTAGE, seconds=seconds)
    yield
    if match.clock == settled and not given_back:
        # The last few seconds may yet turn out to be the start of an outage.
        match.clock = stored
