"""Locking a disputed match together with its league."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from uuid import UUID

from django.db import transaction

from games.models import Event, Match, Seat
from games.services.locking import locked_match
from leagues.models import League
from leagues.services.locking import locked_league
from leagues.services.unattended import wake_series_of


@contextmanager
def locked_case(match_id: UUID) -> Iterator[None]:
    """Hold a match and its league, if it has one. Their pages are told when the block ends."""
    with ExitStack() as stack:
        stack.enter_context(transaction.atomic())
        for league in League.objects.filter(matchdays__tables__match=match_id):
            wake_series_of(league)  # It waits while a dispute is open.
            stack.enter_context(locked_league(league.id))
        Match.objects.select_for_update(no_key=True).get(pk=match_id)
        yield


def log(match_id: UUID, kind: Event.Kind, seat: Seat | None = None, /, **params: object) -> None:
    with locked_match(match_id) as locked:
        locked.log(kind, seat, **params)
