"""A user's matches, chat, invitations and vacations. See accounts.privacy."""

from typing import Any

from django.db.models import Q

from accounts.models import User
from games.models import Event, Match, Message, Mute, Reminder, Seat, Seek
from games.selectors.replay import record_of
from games.selectors.table import VisibleTable
from games.services.leaving import leave_all_matches

#: Stands in the chat for what a deleted player said.
ERASED = "…"
_INVITATION = ("seat__match", "status", "created_at")


def export(user: User) -> dict[str, Any]:
    seats = user.seats.select_related("match").order_by("match__created_at")
    return {
        "matches": [_match(seat) for seat in seats],
        "chat": [
            {"match": each.match_id, "at": each.at, "name": each.name, "text": each.shown_text}
            for each in user.messages.all()
        ],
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
    leave_all_matches(player=user, by_choice=True)
    user.hosted_matches.update(host=None)
    user.seeks.all().delete()
    user.vacations.all().delete()
    user.guesses.all().delete()
    Reminder.objects.filter(player=user).delete()
    Mute.objects.filter(Q(reader=user) | Q(author=user)).delete()
    # A message that is hidden, or that a row such as a report points at, is kept as evidence.
    unreferenced = {relation.name: None for relation in Message._meta.related_objects}
    user.messages.filter(is_hidden=False, **unreferenced).update(text=ERASED)
    rename(user, alias=alias)


def rename(user: User, *, alias: str) -> None:
    user.messages.update(name=alias)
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
