"""Taking a seat, saying ready, and giving a seat up."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.blocks import kept_apart_from
from accounts.models import User
from core.live.hub import MINOR
from core.refusals import Conflict
from games.models import Event, Invitation, Match, Seat
from games.notices.telling import tell
from games.rules.clock import Phase
from games.selectors.access import admits
from games.selectors.invitations import invitations_for, kept_seats
from games.services import progress
from games.services.chat import hand_over_chat
from games.services.guesses import hand_over_guesses
from games.services.locked import LockedMatch
from games.services.locking import locked_match
from games.services.matches import check_room_for_a_match
from games.signals import result_changed


def join(*, match_id: UUID, player: User, always_ready: bool = False) -> Seat:
    """Accept an invitation, or take the first free seat. Someone who has a seat keeps it."""
    with locked_match(match_id) as locked:
        seat = next((seat for seat in locked.seats if seat.player_id == player.pk), None)
        if seat is None:
            seat = _claim_seat(locked, player)
            check_room_for_a_match(player)
            seat.player = player
            locked.log(Event.Kind.JOINED, seat, player=player.pk)
            _tell_if_filled(locked, player.pk)
        seat.always_ready |= always_ready or locked.match.is_slow
        seat.save(update_fields=["player", "always_ready"])
        progress.deal_when_ready(locked)
        return seat


def seat_bot(*, seat: Seat, bot: Seat.Bot) -> None:
    with locked_match(seat.match_id) as locked:
        _check_waiting(locked)
        seat = locked.seats[seat.position]
        if not seat.is_open or seat.position in kept_seats(seat.match_id):
            raise Conflict(_("Somebody has just taken that seat."))
        seat.bot = bot
        seat.save(update_fields=["bot"])
        locked.log(Event.Kind.JOINED, seat, bot=bot)
        _tell_if_filled(locked, locked.match.host_id)
        progress.deal_when_ready(locked)


def vacate(*, seat: Seat) -> None:
    """Open a seat again before the match starts."""
    with locked_match(seat.match_id) as locked:
        _check_waiting(locked)
        seat = _still_held(locked, seat)
        seat.player, seat.bot, seat.ready, seat.always_ready = None, "", False, False
        seat.save(update_fields=["player", "bot", "ready", "always_ready"])
        locked.log(Event.Kind.LEFT, seat)


def say_ready(*, seat: Seat, version: int | None = None) -> None:
    """Ready to start, or to go on to the next round. Said late or twice, it does nothing.

    A page names the `version` that it showed, so that sending its form again starts no later round.
    """
    with locked_match(seat.match_id) as locked:
        seat = _still_held(locked, seat)
        if version not in {None, locked.match.version}:
            return
        if seat.is_awaited and locked.match.clock.phase in {Phase.WAITING, Phase.BETWEEN}:
            seat.ready = True
            seat.save(update_fields=["ready"])
            locked.log(Event.Kind.READY, seat)
            progress.deal_when_ready(locked)
            if locked.match.occasion and locked.match.status == Match.Status.WAITING:
                locked.news = MINOR  # A whole room says ready at once.


def resign(*, seat: Seat) -> None:
    with locked_match(seat.match_id) as locked:
        if locked.match.status != Match.Status.PLAYING or locked.match.is_on_paper:
            raise Conflict(_("You can only resign while the match is being played."))
        seat = _still_held(locked, seat)
        if not seat.forfeited:
            progress.forfeit(locked, seat, cause=Event.Kind.RESIGNED)


@transaction.atomic
def hand_over_seats(*, giver: User, taker: User, among: QuerySet[Match] | None = None) -> None:
    """Make one user's matches another's. Where both have a seat, the taker keeps their own."""
    among = Match.objects.all() if among is None else among
    given = giver.seats.filter(match__in=among)
    shared = Match.objects.filter(seats__player=taker)
    for seat in given.filter(match__in=shared.filter(status=Match.Status.WAITING, occasion="")):
        vacate(seat=seat)
    moving = given.exclude(match__in=shared)
    finished = list(Match.objects.filter(seats__in=moving.exclude(place=None)))
    moving.update(player=taker)
    hand_over_chat(giver=giver, taker=taker, among=among)
    hand_over_guesses(giver=giver, taker=taker, among=among)
    giver.hosted_matches.filter(pk__in=among).update(host=taker)
    for match in finished:
        result_changed.send(sender=Match, match=match)


def withdraw_from_casual_matches(*, player: User) -> int:
    """Nobody can sign in as the player any more, so nobody is to wait for them. Says how many."""
    playing = player.seats.filter(match__status=Match.Status.PLAYING, match__occasion="")
    seats = list(playing.filter(forfeited=False).order_by("match"))
    for seat in seats:
        with locked_match(seat.match_id) as locked:
            held = locked.seats[seat.position]
            is_running = locked.match.status == Match.Status.PLAYING
            if is_running and held.player_id == player.pk and not held.forfeited:
                progress.forfeit(locked, held, cause=Event.Kind.WITHDRAWN)
    return len(seats)


def _claim_seat(locked: LockedMatch, player: User) -> Seat:
    if locked.match.was_called_off:
        raise Conflict(_("This match was called off."))
    _check_blocks(locked, player)
    kept = kept_seats(locked.match.id)
    for position, invitation in kept.items():
        if invitation.player == player:
            invitation.status = Invitation.Status.ACCEPTED
            invitation.save(update_fields=["status"])
            return locked.seats[position]
    if not admits(locked.match, player):
        raise Conflict(_("This match is for players with an account. Sign in, or sign up."))
    if free := [seat for seat in locked.seats if seat.is_open and seat.position not in kept]:
        # In a rematch everybody moves up by one, whoever comes first.
        before = player.seats.filter(match__rematch=locked.match).first()
        own = locked.seats[before.position - 1] if before else None
        return own if own and own in free else free[0]
    if kept:
        raise Conflict(_("The remaining seats are kept for invited players."))
    raise Conflict(_("This match is full."))


def _check_blocks(locked: LockedMatch, player: User) -> None:
    """Whoever is blocked hears what any latecomer might. A third player may invite them both."""
    if invitations_for(player).filter(seat__match=locked.match).exists():
        return
    there = [locked.match.host_id, *(seat.player_id for seat in locked.seats)]
    apart = kept_apart_from(player).filter(pk__in=[each for each in there if each])
    if any(seat.is_open for seat in locked.seats) and apart:
        if own := player.blocks.filter(blocked__in=apart).first():
            raise Conflict(_("You have blocked %(name)s.") % {"name": own.blocked})
        raise Conflict(_("The remaining seats are kept for invited players."))


def _tell_if_filled(locked: LockedMatch, by: int | None) -> None:
    if not any(seat.is_open for seat in locked.seats):
        awaited = [seat for seat in locked.seats if seat.is_awaited and seat.player_id != by]
        tell(locked.match, "filled", awaited, locked.match.log_length, at=locked.now.isoformat())


def _check_waiting(locked: LockedMatch) -> None:
    if locked.match.occasion:
        raise Conflict(
            _("The seats of this match were arranged, and only its organiser changes them.")
        )
    if locked.match.status != Match.Status.WAITING:
        raise Conflict(_("Seats can only change before the match starts."))


def _still_held(locked: LockedMatch, seat: Seat) -> Seat:
    """The seat as it is under the lock, unless it changed hands since the caller read it."""
    current = locked.seats[seat.position]
    if (current.player_id, current.bot) != (seat.player_id, seat.bot):
        raise Conflict(_("That seat has just changed hands."))
    return current
