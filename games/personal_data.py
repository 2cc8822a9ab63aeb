"""A user's matches, chat, invitations and vacations. See accounts.privacy."""

from contextlib import suppress
from typing import Any

from django.db.models import Q

from accounts.models import User
from core.refusals import Conflict
from games.models import Event, Match, Message, Mute, Reminder, Seat, Seek
from games.selectors.agreements import open_proposal
from games.selectors.invitations import invitations_for
from games.selectors.replay import record_of
from games.selectors.table import VisibleTable
from games.services import agreements, progress
from games.services.invitations import decline
from games.services.locking import locked_match
from games.services.matches import call_off
from games.services.seats import vacate

#: Stands in the chat for what a deleted player said.
ERASED = "…"
_INVITATION = ("seat__match", "status", "created_at")


def export(user: User) -> dict[str, Any]:
    seats = user.seats.select_related("match").order_by("match__created_at")
    return {
        "matches": [_match(seat) for seat in seats],
        "chat": list(user.messages.values("match", "at", "name", "text")),
        "mutes": list(user.mutes.values("match", "author__name")),
        "seeks": list(user.seeks.values(*Seek.TERMS, "matches", "created_at", "ended_at")),
        "vacations": list(user.vacations.values("starts_at", "ends_at")),
        # Without the piece, whose name would tell where it began.
        "guesses": list(user.guesses.values("round__match", "round__number", "value")),
        "invitations_received": list(user.invitations.values("sender__name", *_INVITATION)),
        "invitations_sent": list(user.sent_invitations.values("player__name", *_INVITATION)),
    }


def obstacles(user: User) -> list[str]:
    return []


def erase(user: User, *, alias: str) -> None:
    _decline_hand_backs(user)
    _leave_matches(user)
    user.hosted_matches.update(host=None)
    user.seeks.all().delete()
    user.vacations.all().delete()
    user.guesses.all().delete()
    Reminder.objects.filter(player=user).delete()
    Mute.objects.filter(Q(reader=user) | Q(author=user)).delete()
    user.messages.update(name=alias)
    # A message that another row points at, such as a report, is evidence and keeps its words.
    unreferenced = {relation.name: None for relation in Message._meta.related_objects}
    user.messages.filter(**unreferenced).update(text=ERASED)
    for look in Event.objects.filter(kind=Event.Kind.LOOKED, params__user=user.pk):
        Event.objects.filter(pk=look.pk).update(params=look.params | {"name": alias})


def _match(seat: Seat) -> dict[str, Any]:
    match = seat.match
    recall = (
        VisibleTable(match, seat.player).recall if match.status == Match.Status.PLAYING else None
    )
    return {
        "id": match.id,
        "game": match.game,
        "occasion": match.occasion,
        "status": match.status,
        "created_at": match.created_at,
        "finished_at": match.finished_at,
        "seat": seat.position,
        "total": seat.total,
        "place": seat.place,
        "record": record_of(match),
        "guesses": recall.guesses if recall else {},
    }


def _decline_hand_backs(user: User) -> None:
    """Such a proposal would wait for their answer, and keep any other from being made."""
    for seat in user.seats.filter(forfeited=True).select_related("match").order_by("match"):
        if (proposal := open_proposal(seat.match)) and proposal.about == seat.position:
            with suppress(Conflict):
                agreements.answer(seat=seat, number=proposal.number, agree=False)


def _leave_matches(user: User) -> None:
    for invitation in invitations_for(user):
        decline(match_id=invitation.seat.match_id, player=user)
    waiting = Match.objects.filter(status=Match.Status.WAITING, occasion="")
    # A match that starts in the meantime is resigned below.
    for match in waiting.filter(host=user):
        with suppress(Conflict):
            call_off(match_id=match.id)
    for seat in user.seats.filter(match__in=waiting):
        with suppress(Conflict):
            vacate(seat=seat)
    for seat in user.seats.exclude(match__status=Match.Status.FINISHED).order_by("match"):
        with locked_match(seat.match_id) as locked:
            held = locked.seats[seat.position]
            is_open = locked.match.status != Match.Status.FINISHED
            if is_open and held.player_id == user.pk and not held.forfeited:
                cause = Event.Kind.WITHDRAWN if locked.match.occasion else Event.Kind.RESIGNED
                progress.forfeit(locked, held, cause=cause)
