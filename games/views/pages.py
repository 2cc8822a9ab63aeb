"""The pages around the tables: lobby and rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from core.shortcuts import HtmxRequest
from games.registry import GAMES
from games.selectors import matches
from games.views.shortcuts import game_or_404

LOBBY_LENGTH = 50


@never_cache
@require_safe
def lobby(request: HtmxRequest) -> HttpResponse:
    context = {
        "to_join": matches.with_seats(matches.matches_to_join())[:LOBBY_LENGTH],
        "to_watch": matches.with_seats(matches.matches_to_watch())[:LOBBY_LENGTH],
    }
    return render(
        request, "games/lobby.html#lists" if request.htmx else "games/lobby.html", context
    )


@require_safe
def rules(request: HttpRequest, game: str | None = None) -> HttpResponse:
    return render(request, "games/rules.html", {"game": game_or_404(game), "games": GAMES.values()})
