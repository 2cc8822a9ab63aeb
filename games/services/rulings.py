"""What a ruling can do to a match. Each adds to the log, and each has an opposite."""

from datetime import timedelta
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import Conflict
from games.models import Event, Match, Move, Round, Seat
from games.rules.clock import IN_A_TURN, Phase
from games.selectors.history import moves_of, states_of
from games.selectors.results import has_no_result, is_annulled, round_scores
from games.selectors.rounds import (
    has_rounds_to_play,
    round_in_play,
    takes_no_more_play,
    unfinished_round,
)
from games.services import progress
from games.services.locked import LockedMatch
from games.services.locking import locked_match
from games.signals import result_changed

#: Where a ruling makes play go on, players who had left get this long to come back.
COME_BACK_WITHIN = timedelta(days=2)
#: Taking time away never leaves a seat less than this.
LEAST_TIME_LEFT = timedelta(seconds=30)


def note_look(*, match_id: UUID, user: User, backup: str = "") -> None:
    """Call this before showing anybody more of a running round than a spectator sees.

    `backup` names the backup that they are handed, if that is how they could see it.
    """
    way = {"backup": backup} if backup else {}
    with locked_match(match_id) as locked:
        locked.log(Event.Kind.LOOKED, user=user.pk, name=user.name, **way)


def change_time(*, match_id: UUID, change: timedelta) -> None:
    with locked_match(match_id) as locked:
        clock = locked.match.clock
        if clock.left is None:
            raise Conflict(_("No clock is running in this match."))
        change = max(change, min(LEAST_TIME_LEFT - clock.left, timedelta()))
        locked.match.clock = clock.extended(change)
        locked.log(Event.Kind.TIME_ADDED, seconds=round(change.total_seconds()), ruled=True)


def adjust_points(*, match_id: UUID, position: int, points: int) -> None:
    with locked_match(match_id) as locked:
        locked.log(Event.Kind.ADJUSTED, locked.seats[position], points=points)
        progress.store_results(locked)


def forfeit_seat(*, match_id: UUID, position: int) -> None:
    with locked_match(match_id) as locked:
        seat = locked.seats[position]
        if seat.forfeited:
            raise Conflict(_("That seat is already forfeited."))
        progress.forfeit(locked, seat, cause=Event.Kind.FORFEITED)


def lift_forfeit(*, match_id: UUID, position: int) -> None:
    """The seat is its player's again. A match that the forfeit had ended goes on."""
    with locked_match(match_id) as locked:
        reinstate(locked, locked.seats[position])


def reinstate(locked: LockedMatch, seat: Seat) -> None:
    match = locked.match
    if not seat.forfeited:
        raise Conflict(_("That seat is not forfeited."))
    locked.log(Event.Kind.REINSTATED, seat)
    progress.store_timeouts(locked)
    progress.store_results(locked)
    if match.round and match.turn == seat.position:
        match.version += 1  # The stand-in may be thinking at this moment.
        progress.start_turn(locked, match.round.current_state())
    _carry_on(locked)


def move_head(*, match_id: UUID, round_id: int, head: Move | None) -> int | None:
    """Put the unfinished round at the position after that move. Returns the head that it had."""
    with locked_match(match_id) as locked:
        match, round_ = locked.match, round_in_play(locked.match)
        if match.status != Match.Status.PLAYING:
            raise Conflict(_("The match is over. If a forfeit ended it, lift that first."))
        if round_ is None or round_.pk != round_id:
            raise Conflict(_("Only the round that is being played can be taken back."))
        before = round_.head_id
        state = states_of(round_, moves_of(round_, up_to=head) if head else [])[-1]
        round_.head = head
        round_.store(state)
        round_.save(update_fields=["head", "state", "scores"])
        match.version += 1
        locked.log(Event.Kind.TAKEN_BACK, round=round_.pk, head=round_.head_id)
        progress.store_timeouts(locked)
        if match.clock.phase in IN_A_TURN:
            progress.start_turn(locked, state)
        return before


def set_standing(*, match_id: UUID, round_id: int, standing: Round.Standing) -> None:
    """Annul a round, have it played again, or let it stand after all.

    Any other deal of the same round is struck out.
    """
    with locked_match(match_id) as locked:
        match = locked.match
        round_ = match.rounds.get(pk=round_id)
        if round_.standing == standing:
            raise Conflict(_("Another ruling has already dealt with that round."))
        if standing == Round.Standing.REPLAYED and takes_no_more_play(match):
            raise Conflict(_("This match cannot go on, so the round can only be annulled."))
        others = match.rounds.filter(number=round_.number).exclude(pk=round_id)
        for replacement in others.exclude(standing=Round.Standing.REPLAYED):
            _set_standing(locked, replacement, Round.Standing.REPLAYED)
        _set_standing(locked, round_, standing)
        _carry_on(locked)


def set_annulled(*, match_id: UUID, annulled: bool) -> None:
    with locked_match(match_id) as locked:
        if is_annulled(locked.match) == annulled:
            raise Conflict(_("Another ruling has already dealt with this match."))
        locked.log(Event.Kind.ANNULLED, annulled=annulled)
        _carry_on(locked)


def _set_standing(locked: LockedMatch, round_: Round, standing: Round.Standing) -> None:
    round_.standing = standing
    round_.save(update_fields=["standing"])
    locked.log(Event.Kind.ROUND_RULED, round=round_.pk, standing=standing)
    if round_.pk == locked.match.current_round_id:
        locked.match.current_round = round_


def _carry_on(locked: LockedMatch) -> None:
    """End the match, let it run, or call its players back, as the log now has it."""
    match = locked.match
    progress.store_results(locked)
    if match.is_on_paper:
        has_more = len(round_scores(match)) < match.agreed_rounds
    else:
        has_more = has_rounds_to_play(match)
    runs_undisturbed = _runs_undisturbed(match)
    _leave_discarded_deal(match)
    if not has_more or takes_no_more_play(match):
        progress.finish(locked, called_off=has_no_result(match, scores=round_scores(match)))
    elif not runs_undisturbed:
        call_back(locked)


def _leave_discarded_deal(match: Match) -> None:
    """Pages name and show the current round, so it cannot be a deal that another has ousted."""
    kept = match.rounds.exclude(standing=Round.Standing.REPLAYED)
    if match.round and kept.filter(number=match.round.number).exclude(pk=match.round.pk).exists():
        match.current_round = unfinished_round(match) or kept.last()


def _runs_undisturbed(match: Match) -> bool:
    if match.status == Match.Status.FINISHED:
        return False
    return match.clock.phase not in IN_A_TURN or (match.round is not None and match.round.stands)


def call_back(locked: LockedMatch) -> None:
    """Have play go on once everybody is ready, even in a match that had ended."""
    match = locked.match
    had_ended, match.finished_at = match.finished_at, None
    match.was_called_off, match.turn, match.bot_due = False, None, None
    match.status = Match.Status.PLAYING
    if not match.is_on_paper:
        match.version += 1  # The wait that begins is not the turn, or the wait, that ran before.
        match.current_round = unfinished_round(match) or match.current_round
        if match.current_round is None:
            match.status = Match.Status.WAITING
        phase = Phase.BETWEEN if match.current_round else Phase.WAITING
        match.clock = match.clock.restarted(phase, COME_BACK_WITHIN)
    progress.store_results(locked)
    if had_ended:
        result_changed.send(sender=Match, match=match)
    progress.deal_when_ready(locked)
