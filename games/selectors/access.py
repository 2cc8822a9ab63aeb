"""Who may know of a match. Its id is its invitation, unless whoever arranged it has closed it."""

from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from accounts.models import User
from games.models import Match


def matches_closed_to(viewer: User | None) -> QuerySet[Match]:
    """Only an arranged match can be among them, and none in which the viewer has a seat."""
    closed: QuerySet[Match] = import_string(settings.CLOSED_MATCHES)(viewer)
    return closed


def is_closed_to(viewer: User | None, match_id: UUID) -> bool:
    return matches_closed_to(viewer).filter(pk=match_id).exists()


def admits(match: Match, player: User | None) -> bool:
    """To an open seat. A guest whom the host has already sat down with is no stranger."""
    if not match.accounts_only or (player and not player.is_guest):
        return True
    return player is not None and (
        player.pk == match.host_id or player.seats.filter(match__rematch=match).exists()
    )
