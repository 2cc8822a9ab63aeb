"""Notices about a player's time: a slow turn, its near deadline, the reserve and a time-out."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.mail.preferences import is_wanted
from accounts.models import MailKind, Notice, User
from accounts.notices import Message
from games.models import Match, Move, Seat
from games.notices.telling import match_notice, reader_of, tell, time_and_zone
from games.selectors.uptime import settle

#: A deadline is near in the last quarter of the time, but no sooner than this.
EARLIEST_WARNING = timedelta(days=1)
#: Shorter than a turn's, since the shortest slow turn is warned of 15 minutes before its end.
WARNING_HEAD_START = timedelta(minutes=10)
#: How long a time-out at a live table is worth telling.
LIVE_NEWS_LASTS = timedelta(minutes=10)


class SlowTurn(NamedTuple):
    player: User
    #: The number of the seat's last move, or 0. Unlike the version, no other seat can change it.
    after_move: int
    deadline: datetime


def slow_turn(match: Match) -> SlowTurn | None:
    """The turn for which a person's hours or days are running now."""
    if not match.is_on_slow_time or match.turn is None:
        return None
    seat = match.seats.select_related("player").get(position=match.turn)
    deadline = settle(match.clock, timezone.now())[0].deadline
    if seat.player is None or seat.played_by or deadline is None:
        return None
    return SlowTurn(seat.player, _last_move(seat), deadline)


def tell_of_turn(match: Match, mover: Seat, kind: str = "turn") -> None:
    """The kind may also be "deadline" or "reserve". Told twice of one turn, they hear it once."""
    if match.deadline and not mover.played_by:
        last = _last_move(mover)
        # Somebody who goes on after their own action is at the table.
        is_away = kind != "turn" or last != match.log_length
        tell(match, kind, [mover], last, by_push=is_away, after_move=last)


@transaction.atomic
def note_what_is_owed(match: Match) -> None:
    """Forget the notices of turns that are over or held, and warn if the deadline is near."""
    # Not `locked_match`: this leaves the clock and the log alone.
    match = Match.objects.select_for_update(no_key=True).get(pk=match.pk)
    told = Notice.objects.filter(
        user__seats__match=match, kind__in=["turn", "deadline"], path=match.get_absolute_url()
    )
    match.mail_due = None
    if turn := slow_turn(match):
        told = told.exclude(user=turn.player, params__after_move=turn.after_move)
        time = match.arrive_time if match.is_sealed else match.turn_time
        near_at = turn.deadline - min(time / 4, EARLIEST_WARNING)
        match.mail_due = near_at if timezone.now() < near_at else None
        mover = match.seats.get(player=turn.player)
        tell_of_turn(match, mover, "turn" if match.mail_due else "deadline")
    told.delete()
    match.save(update_fields=["mail_due"])


def _several_turns(n: int) -> str:
    return ngettext("It is your turn in a match", "It is your turn in %(n)s matches", n) % {"n": n}


def _several_deadlines(n: int) -> str:
    return ngettext(
        "Your time is running out in a match", "Your time is running out in %(n)s matches", n
    ) % {"n": n}


@match_notice(
    "turn", choice=MailKind.TURN, several=_several_turns, head_start=timedelta(minutes=30)
)
def _turn(match: Match, seat: Seat, after_move: int) -> Message | None:
    if seat.player and _is_warned(seat.player, match, after_move):
        return None
    return _while_to_move(_several_turns(1), match, seat, after_move)


@match_notice(
    "deadline", choice=MailKind.DEADLINE, several=_several_deadlines, head_start=WARNING_HEAD_START
)
def _deadline(match: Match, seat: Seat, after_move: int) -> Message | None:
    return _while_to_move(_several_deadlines(1), match, seat, after_move)


@match_notice("reserve", choice=MailKind.DEADLINE, head_start=WARNING_HEAD_START)
def _reserve(match: Match, seat: Seat, after_move: int) -> Message | None:
    return _while_to_move(
        _("Your time is up, and your reserve is running"), match, seat, after_move
    )


@match_notice("time_out", choice=MailKind.DEADLINE, is_news=True)
def _time_out(match: Match, seat: Seat, move: int) -> Message | None:
    last = seat.moves.exclude(source=Move.Source.BOT).last()
    if last is None or last.number != move or not seat.timeouts:
        return None
    lasts = None if match.is_slow else last.at + LIVE_NEWS_LASTS
    if seat.forfeited:
        return Message(_("Your time ran out, and your seat is forfeited"), deadline=lasts)
    if match.status == Match.Status.FINISHED:
        return None
    left = match.timeout_limit - seat.timeouts
    text = ngettext(
        "%(n)s more time-out in a row forfeits your seat.",
        "%(n)s more time-outs in a row forfeit your seat.",
        left,
    )
    return Message(_("Your time ran out, and the server moved for you"), text % {"n": left}, lasts)


def _while_to_move(title: str, match: Match, seat: Seat, after_move: int) -> Message | None:
    turn = slow_turn(match)
    if turn is None or (turn.player.pk, turn.after_move) != (seat.player_id, after_move):
        return None
    if match.is_sealed:
        text = _("Open your sealed turn by %(time)s %(zone)s. Following the link does not open it.")
    else:
        text = _("Move by %(time)s %(zone)s.")
    return Message(title, text % time_and_zone(turn.deadline), turn.deadline, f"turn:{match.pk}")


def _is_warned(player: User, match: Match, after_move: int) -> bool:
    """A warning overtakes its turn's notice, unless either channel leaves warnings out."""
    warnings = player.notices.filter(kind="deadline", path=match.get_absolute_url())
    return (
        warnings.filter(params__after_move=after_move).exists()
        and MailKind.DEADLINE not in player.unwanted_push
        and is_wanted(address=reader_of(match, player).address, kind=MailKind.DEADLINE)
    )


def _last_move(seat: Seat) -> int:
    return seat.moves.aggregate(last=Max("number"))["last"] or 0
