"""Each game's ranking, and choosing to be in it."""

from typing import cast

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.decorators import account_required
from accounts.models import User
from core.names import is_found, search_words
from games.registry import GAMES
from games.views.shortcuts import game_or_404
from leagues.forms.clubs import SearchForm
from leagues.ratings.skill import SETTLED_AFTER
from leagues.selectors.rankings import ACTIVE_FOR, ranking_of

RANKS_A_PAGE = 50


@require_safe
def ranking(request: HttpRequest, game: str | None = None) -> HttpResponse:
    rules, search = game_or_404(game), SearchForm(request.GET)
    wanted = search_words(search.text())
    found = [rank for rank in ranking_of(rules.KEY) if is_found(rank.player.name, wanted)]
    context = {
        "game": rules,
        "games": GAMES.values(),
        "search": search,
        "page": Paginator(found, RANKS_A_PAGE).get_page(request.GET.get("page")),
        "settled_after": SETTLED_AFTER,
        "active_days": ACTIVE_FOR.days,
    }
    return render(request, "leagues/players/ranking.html", context)


@account_required
@require_POST
def choose_listing(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=cast(User, request.user).pk).update(is_ranked="listed" in request.POST)
    return redirect("leagues:ranking")
