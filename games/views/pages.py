"""The rules pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.registry import GAMES
from games.views.shortcuts import game_or_404


@require_safe
def rules(request: HttpRequest, game: str | None = None) -> HttpResponse:
    return render(request, "games/rules.html", {"game": game_or_404(game), "games": GAMES.values()})
