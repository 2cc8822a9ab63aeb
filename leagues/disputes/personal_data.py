"""A user's disputes, statements and rulings. See accounts.privacy.

These rows name a seat's holder in words, since a seat may change hands. Their texts outlive an
account, because others' results rest on them.
"""

from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import User
from core.names import is_label_of
from games.models import Event, Seat
from leagues.disputes.models import Dispute, Ruling, Statement


def export(user: User) -> dict[str, Any]:
    written = _written_by(user)
    raised = Dispute.objects.filter(written)
    return {
        "disputes": list(raised.values("id", "match", "kind", "text", "raised_at", "is_open")),
        "statements": list(Statement.objects.filter(written).values("dispute", "text", "at")),
        "rulings_made": list(user.rulings.values("dispute", "kind", "reason", "at")),
    }


def obstacles(user: User) -> list[str]:
    return []


def erase(user: User, *, alias: str) -> None:
    user.disputes_to_hear.update(named_arbiter=None)
    rename(user, alias=alias)


def rename(user: User, *, alias: str) -> None:
    written = _written_by(user)
    Dispute.objects.filter(written).update(author=alias)
    Statement.objects.filter(written).update(author=alias)
    seats = Seat.objects.filter(_ever_held(user))
    concerned = Q(match__in=seats.values("match")) | Q(rulings__arbiter=user)
    for dispute in Dispute.objects.filter(concerned).distinct():
        _rename_in_rulings(dispute, user, alias)


def _ever_held(user: User) -> Q:
    changes = Event.objects.filter(kind=Event.Kind.REPLACED)
    theirs = changes.filter(Q(params__player=user.pk) | Q(params__before=user.pk))
    return Q(player=user) | Q(pk__in=theirs.values("seat"))


def _always_held(user: User) -> QuerySet[Seat]:
    return user.seats.exclude(events__kind=Event.Kind.REPLACED)


def _names(user: User) -> set[str]:
    return {user.name, *user.messages.values_list("name", flat=True)}


def _written_by(user: User) -> Q:
    shared = Q(seat__in=Seat.objects.filter(_ever_held(user)), author__in=_names(user))
    return Q(seat__in=_always_held(user)) | shared


def _rename_in_rulings(dispute: Dispute, user: User, alias: str) -> None:
    """Each ruling has an event that repeats it for the table and the record."""
    names = _names(user)
    always = set(_always_held(user).filter(match=dispute.match).values_list("position", flat=True))
    ever = set(dispute.match.seats.filter(_ever_held(user)).values_list("position", flat=True))
    events = dispute.match.events.filter(kind=Event.Kind.RULING, params__dispute=str(dispute.id))
    for ruling, event in zip(dispute.rulings.all(), events, strict=True):
        seat = ruling.params.get("seat")
        renamed = {
            key: alias
            for key in ruling.params.keys() & {"name", "successor"}
            if seat in always
            or (seat in ever and any(is_label_of(ruling.params[key], name) for name in names))
        }
        Ruling.objects.filter(pk=ruling.pk).update(params=ruling.params | renamed)
        if ruling.arbiter_id == user.pk:
            renamed["arbiter"] = alias
        Event.objects.filter(pk=event.pk).update(params=event.params | renamed)
