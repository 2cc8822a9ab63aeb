"""Matches that somebody arranges for others, and what that organiser may do to them."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from core.live.hub import MINOR
from core.refusals import Conflict
from games.equipment import site_equipment
from games.models import Event, Match, Seat
from games.rules.clock import Hold, Phase
from games.selectors.results import round_scores
from games.selectors.time_used import time_used
from games.services import progress
from games.services.banner import wake_banner
from games.services.locked import LockedMatch
from games.services.locking import locked_match
from games.services.matches import Terms

#: At a live table, play begins after this long even if somebody has not said that they are ready.
START_WITHIN = timedelta(minutes=5)


def arrange_match(*, terms: Terms, players: Sequence[User], occasion: str, path: str) -> Match:
    return arrange_matches(terms=terms, tables=[players], occasion=occasion, path=path)[0]


@transaction.atomic
def arrange_matches(
    *, terms: Terms, tables: Sequence[Sequence[User]], occasion: str, path: str
) -> list[Match]:
    """A match for each table of players. Only those on a slow clock are dealt at once."""
    shared = {
        "equipment": site_equipment(terms.game),
        "occasion": occasion,
        "occasion_path": path,
        **asdict(terms),
    }
    matches = [Match(players=len(players), **shared) for players in tables]
    for match in matches:
        if match.is_on_paper:
            match.status = Match.Status.PLAYING
            match.clock = match.clock.restarted(Phase.STOPPED)
        else:
            match.clock = match.clock.restarted(Phase.WAITING, START_WITHIN)
    Match.objects.bulk_create(matches)
    Seat.objects.bulk_create(
        Seat(match=match, position=position, player=player, always_ready=match.is_slow)
        for match, players in zip(matches, tables, strict=True)
        for position, player in enumerate(players)
    )
    for match, players in zip(matches, tables, strict=True):
        for player in players:
            # A draw calls a whole room, and most of its pages are about to leave by themselves.
            wake_banner(player.pk, match, MINOR)
    return [_dealt(match) if match.is_slow else match for match in matches]


def _dealt(match: Match) -> Match:
    with locked_match(match.id) as locked:
        progress.deal_when_ready(locked)
    return locked.match


def pause(*, match_id: UUID) -> None:
    with locked_match(match_id) as locked:
        match = locked.match
        if match.clock.phase is not Phase.STOPPED and Hold.PAUSE not in match.clock.holds:
            match.clock = match.clock.held(Hold.PAUSE)
            match.bot_due = None
            locked.log(Event.Kind.PAUSED)


def resume(*, match_id: UUID) -> None:
    with locked_match(match_id) as locked:
        match = locked.match
        if Hold.PAUSE not in match.clock.holds:
            return
        match.clock = match.clock.released(Hold.PAUSE)
        locked.log(Event.Kind.RESUMED)
        progress.wake(locked)


def add_time(*, match_id: UUID, extra: timedelta, sparing_open_turn: bool = False) -> None:
    """Add to whatever the clock is counting: a turn, the pause after a round, or the start.

    With `sparing_open_turn`, a sealed turn that is open gets at most its own length again, so that
    a day meant for arriving does not become a day to think.
    """
    with locked_match(match_id) as locked:
        if sparing_open_turn and locked.match.is_sealed and not locked.match.is_on_slow_time:
            extra = min(extra, locked.match.turn_time)
        if locked.match.clock.left is not None:
            locked.match.clock = locked.match.clock.extended(extra)
            locked.log(Event.Kind.TIME_ADDED, seconds=round(extra.total_seconds()))


def replace_player(*, match_id: UUID, position: int, player: User) -> None:
    """The seat keeps its total and its hand."""
    with locked_match(match_id) as locked:
        _check_unfinished(locked)
        seat = locked.seats[position]
        if seat.forfeited:
            raise Conflict(_("That seat is forfeited, so nobody can take it over."))
        if any(other.player_id == player.pk for other in locked.seats):
            raise Conflict(_("%(name)s already sits at this table.") % {"name": player})
        if locked.match.events.filter(kind=Event.Kind.LOOKED, params__user=player.pk).exists():
            raise Conflict(_("%(name)s has seen what is hidden at this table.") % {"name": player})
        locked.log(Event.Kind.REPLACED, seat, player=player.pk, before=seat.player_id)
        seat.player, seat.timeouts = player, 0
        seat.save(update_fields=["player", "timeouts"])


def withdraw_seat(*, match_id: UUID, position: int) -> None:
    """Forfeit a seat. A result that already stands is left alone."""
    with locked_match(match_id) as locked:
        seat = locked.seats[position]
        if locked.match.status != Match.Status.FINISHED and not seat.forfeited:
            progress.forfeit(locked, seat, cause=Event.Kind.WITHDRAWN)


def cut_short(*, match_id: UUID) -> None:
    """End the match and let its finished rounds stand. With none, it has no result."""
    with locked_match(match_id) as locked:
        _check_unfinished(locked)
        locked.log(Event.Kind.CUT_SHORT)
        progress.finish(locked, called_off=not round_scores(locked.match))


def end_overdue(*, match_id: UUID) -> None:
    """Like `cut_short`, but with no finished round the seat that used most time first forfeits.

    Seats that are level on time all forfeit, unless that would leave none.
    """
    with locked_match(match_id) as locked:
        match = locked.match
        if match.status == Match.Status.FINISHED:
            return
        has_scores = bool(round_scores(match))
        for seat in [] if has_scores else _slowest(locked):
            progress.forfeit(locked, seat, cause=Event.Kind.TIMED_OUT, overdue=True)
        if match.finished_at is None:
            locked.log(Event.Kind.CUT_SHORT, overdue=True)
            progress.finish(locked, called_off=not has_scores)


def _slowest(locked: LockedMatch) -> list[Seat]:
    times = time_used(locked.match)
    used = {seat: times[seat.position] for seat in locked.seats if not seat.forfeited}
    slowest = [seat for seat in used if used[seat] == max(used.values())]
    return slowest if len(slowest) < len(used) else []


def _check_unfinished(locked: LockedMatch) -> None:
    if locked.match.status == Match.Status.FINISHED:
        raise Conflict(_("The match is over."))
