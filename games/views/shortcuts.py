"""Finding a game, a match or a seat for a request, or answering 404 or 403.

A match that is closed to the viewer gets the same 404 as one that does not exist.
"""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.guests import viewer
from games.models import Match, Seat
from games.protocols.rules import AnyGame
from games.registry import GAMES
from games.selectors.access import is_closed_to
from games.selectors.table import VisibleTable, table_for


def game_or_404(key: str | None) -> AnyGame:
    """The game of that key, or the first if none is asked for."""
    if key is None:
        return next(iter(GAMES.values()))
    if key not in GAMES:
        raise Http404
    return GAMES[key]


def visible_match(request: HttpRequest, match_id: UUID) -> Match:
    match = get_object_or_404(Match, pk=match_id)
    check_visible(request, match)
    return match


def visible_table(request: HttpRequest, match_id: UUID) -> VisibleTable:
    try:
        table = table_for(match_id=match_id, viewer=viewer(request))
    except Match.DoesNotExist:
        raise Http404 from None
    check_visible(request, table, is_seated=table.you is not None)
    return table


def check_visible(
    request: HttpRequest, match: Match | VisibleTable, *, is_seated: bool = False
) -> None:
    """Whoever knows that the viewer has a seat says so, which spares the players a query."""
    if match.occasion and not is_seated and is_closed_to(viewer(request), match.id):
        raise Http404


def own_seat(request: HttpRequest, match_id: UUID) -> Seat:
    user = viewer(request)
    seat = Seat.objects.filter(match=match_id, player=user).first() if user else None
    if seat is None:
        visible_match(request, match_id)
        raise PermissionDenied(_("You have no seat in this match."))
    return seat


def hosted_match(request: HttpRequest, match_id: UUID) -> Match:
    match = visible_match(request, match_id)
    if match.host_id is None or match.host_id != request.user.pk:
        raise PermissionDenied(_("Only the player who made this match can do that."))
    return match
