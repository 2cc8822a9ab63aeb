"""What mail says of a match, looked up as it is sent. It never reads a position."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.db.models import Max
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.module_loading import import_string

from accounts.mail.facts import Facts, facts_for
from accounts.mail.readers import Reader, confirmed_address
from accounts.models import Mail, User
from games.models import Match, Reminder
from games.selectors.uptime import settle


class SlowTurn(NamedTuple):
    player: User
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
    return SlowTurn(seat.player, seat.moves.aggregate(last=Max("number"))["last"] or 0, deadline)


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


@facts_for("turns")
def _turns(mail: Mail) -> Facts | None:
    turns = []
    for reminder in Reminder.objects.filter(pk__in=mail.context["reminders"]):
        turn = slow_turn(reminder.match)
        if turn is None or (turn.player, turn.after_move) != (mail.user, reminder.after_move):
            continue
        if turn.deadline > timezone.now() and (about := _about(reminder.match, mail)):
            turns.append(about | {"deadline": turn.deadline})
    turns.sort(key=lambda turn: turn["deadline"])
    return {"turns": turns, "is_urgent": mail.kind == Reminder.Kind.DEADLINE} if turns else None


@facts_for("result")
def _result(mail: Mail) -> Facts | None:
    match = Match.objects.filter(pk=mail.context["match"], status=Match.Status.FINISHED).first()
    if match is None or not (about := _about(match, mail)):
        return None
    seats = match.seats.select_related("player").order_by("place", "position")
    return {"about": about, "seats": list(seats) if match.has_result else []}


def _about(match: Match, mail: Mail) -> Facts | None:
    """None if the seat or the address is no longer the reader's."""
    seats = list(match.seats.select_related("player"))
    others = [seat for seat in seats if seat.player != mail.user]
    if mail.user is None or others == seats:
        return None
    reader = reader_of(match, mail.user)
    if reader.address != mail.to:
        return None
    return {
        "game": match.rules.NAME,
        "occasion": match.occasion,
        "is_sealed": match.is_sealed,
        "opponents": ", ".join(map(str, others)),
        "reader": reader,
    }
