"""Logging a backup's download as a look, since it holds running rounds' hidden state."""

from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.administrators import administrators
from accounts.models import User
from games.models import Event, Match, Round, Seat
from games.services.rulings import note_look


def matches_exposed(made_at: datetime) -> QuerySet[Match]:
    """Those with a round that had been dealt by then, and is still secret."""
    deals = Event.objects.filter(match=OuterRef("pk"), kind=Event.Kind.DEALT)
    secret = Round.objects.filter(match=OuterRef("pk"), scores__isnull=True)
    # A ruling can leave a round unfinished, and then it is secret until the match ends.
    set_aside = secret.exclude(pk=OuterRef("current_round"))
    return Match.objects.filter(
        Exists(secret),
        Exists(deals.filter(at__lte=made_at)),
        ~Exists(deals.filter(at__gt=made_at)) | Exists(set_aside),
        status=Match.Status.PLAYING,
    )


def matches_with_a_stake(user: User, made_at: datetime) -> QuerySet[Match]:
    """The exposed matches in which the user plays, or has a substitute play for them."""
    seats = Seat.objects.filter(Q(player=user) | Q(attendance__entry__member__user=user))
    return matches_exposed(made_at).filter(pk__in=seats.values("match"))


def impartial_administrators(made_at: datetime) -> list[User]:
    return [user for user in administrators() if not matches_with_a_stake(user, made_at).exists()]


def note_download(*, user: User, made_at: datetime) -> None:
    """Call this before handing the file out. The same file again tells nobody anything new."""
    backup = made_at.isoformat()
    noted = Event.objects.filter(
        match=OuterRef("pk"), kind=Event.Kind.LOOKED, params__user=user.pk, params__backup=backup
    )
    for match_id in matches_exposed(made_at).exclude(Exists(noted)).values_list("pk", flat=True):
        note_look(match_id=match_id, user=user, backup=backup)
