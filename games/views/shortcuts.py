"""Finding a game, a match or a seat for a request, or answering 404 or 403."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.guests import viewer
from games.models import Match, Seat
from games.protocols.rules import AnyGame
from games.registry import GAMES


def game_or_404(key: str | None) -> AnyGame:
    """The game of that key, or the first if none is asked for."""
    if key is None:
        return next(iter(GAMES.values()))
    if key not in GAMES:
        raise Http404
    return GAMES[key]


def own_seat(request: HttpRequest, match_id: UUID) -> Seat:
    user = viewer(request)
    seat = Seat.objects.filter(match=match_id, player=user).first() if user else None
    if seat is None:
        get_object_or_404(Match, pk=match_id)
        raise PermissionDenied(_("You have no seat in this match."))
    return seat


def hosted_match(request: HttpRequest, match_id: UUID) -> Match:
    match = get_object_or_404(Match, pk=match_id)
    if match.host_id is None or match.host_id != request.user.pk:
        raise PermissionDenied(_("Only the player who made this match can do that."))
    return match
