"""Storing a move. Those of people, bots and time-outs all go through `_make_move`."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from accounts.models import User
from core.input_errors import InputError
from core.refusals import ActionRefused, Conflict
from games.models import Event, Match, Move, Round, Seat, Seek
from games.notices.telling import tell
from games.rules.clock import Phase
from games.selectors.table import VisibleTable
from games.services import progress
from games.services.locked import LockedMatch
from games.services.locking import locked_match


def submit_action(
    *, seat: Seat, version: int, action: str, source: Move.Source = Move.Source.PLAYER
) -> Move:
    """Store the action as a move. When this returns, the move is committed."""
    with locked_match(seat.match_id) as locked:
        return _make_move(locked, locked.seats[seat.position], version, action, source)


def submit_own_action(
    *,
    match_id: UUID,
    player: User,
    version: int,
    action: str,
    arrived_at: datetime | None = None,
    repeat_ok: bool = False,
) -> VisibleTable:
    """The same for the player's seat. The rows that the lock has read make their new table.

    With `repeat_ok`, an action that an earlier sending has stored succeeds, and changes nothing.
    """
    with locked_match(match_id, arrived_at=arrived_at) as locked:
        seat = next((seat for seat in locked.seats if seat.player_id == player.pk), None)
        if seat is None:
            raise PermissionDenied(_("You have no seat in this match."))
        if not (repeat_ok and _is_repeat(locked.match, seat, version, action)):
            _make_move(locked, seat, version, action, Move.Source.PLAYER)
    return VisibleTable(locked.match, player, seats=locked.seats, now=locked.now)


def _is_repeat(match: Match, seat: Seat, version: int, action: str) -> bool:
    """An action that came late and still counted was stored under a later version than it names."""
    if version >= match.version:
        return False
    since = match.moves.filter(seat=seat, source=Move.Source.PLAYER, version__gte=version)
    return since.filter(action=action).exists()


def _make_move(
    locked: LockedMatch, seat: Seat, version: int, action: str, source: Move.Source
) -> Move:
    match = locked.match
    round_ = _running_round(match)
    state = round_.current_state()
    if source == Move.Source.PLAYER and seat.forfeited:
        raise Conflict(_("Your seat is forfeited, and the server plays it now."))
    if match.is_sealed and source != Move.Source.TIMEOUT:
        _check_opened(match, seat)
    if version != match.version:
        _check_late(round_, state, seat, version, action)
    _check_clock(match, seat, source)
    try:
        state = match.rules.apply(state, seat.position, action)
    except InputError as error:
        raise ActionRefused(error.translated(_)) from None

    move = Move.objects.create(
        match=match,
        number=locked.next_number(),
        at=locked.now,
        round=round_,
        parent_id=round_.head_id,
        seat=seat,
        version=match.version,
        action=action,
        source=source,
    )
    match.version += 1
    round_.head = move
    round_.store(state)
    round_.save(update_fields=["head", "state", "scores"])

    if round_.is_over:
        progress.end_round(locked)
    else:
        progress.play_on(locked, state)
    _count_timeouts(locked, seat, move)
    return move


def _running_round(match: Match) -> Round:
    if match.is_paused:
        raise Conflict(_("The match is paused."))
    if match.is_on_paper:
        raise Conflict(_("This match is played in person."))
    if match.round is None:
        raise Conflict(_("The match has not started."))
    if match.clock.phase is Phase.STOPPED:
        raise Conflict(_("The match is over."))
    if match.clock.phase is Phase.BETWEEN:
        if match.round.is_over or not match.round.stands:
            raise Conflict(_("This round is over."))
        raise Conflict(_("Play goes on when everybody is ready."))
    return match.round


def _check_opened(match: Match, seat: Seat) -> None:
    """This comes before the rules have a say, since their refusals would tell of the position."""
    if match.turn != seat.position:
        raise Conflict(_("In a sealed match you can act only in your own turn."))
    if match.clock.phase is Phase.SEALED:
        raise Conflict(_("Open your turn first."))


def _check_late(round_: Round, state: Any, seat: Seat, version: int, action: str) -> None:
    """Let the game say whether an action still means the same after the moves that it missed."""
    match = round_.match
    missed = round_.moves.filter(version__gte=version).values_list("action", flat=True)
    # Fewer moves than versions means that something else came between, such as a new deal.
    if not 0 < len(missed) == match.version - version:
        raise Conflict(_("The match has moved on since you saw it, so that was not played."))
    try:
        match.rules.check_late(state, seat.position, action, list(missed))
    except InputError as error:
        raise Conflict(error.translated(_)) from None


def _check_clock(match: Match, seat: Seat, source: Move.Source) -> None:
    out_of_time = match.clock.expired and match.turn == seat.position
    if source == Move.Source.TIMEOUT and not out_of_time:
        raise Conflict(_("There is still time for this turn."))
    if source != Move.Source.TIMEOUT and out_of_time:
        raise Conflict(_("The time for this turn ran out before your action arrived."))


def _count_timeouts(locked: LockedMatch, seat: Seat, move: Move) -> None:
    timeouts = seat.timeouts + 1 if move.source == Move.Source.TIMEOUT else 0
    # A bot that was too slow is the server's fault, and is not held against its seat.
    if seat.played_by is not None or timeouts == seat.timeouts:
        return
    seat.timeouts = timeouts
    seat.save(update_fields=["timeouts"])
    if timeouts:
        tell(locked.match, "time_out", [seat], move.number, move=move.number)
        if locked.match.is_slow:
            Seek.objects.filter(player=seat.player_id).update(has_timed_out=True)
    if timeouts >= locked.match.timeout_limit:
        progress.forfeit(locked, seat, cause=Event.Kind.TIMED_OUT)
