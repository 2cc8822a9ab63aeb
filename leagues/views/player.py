from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.guests import viewer
from accounts.models import User
from games.selectors.habits import habits_of
from leagues.ratings.skill import FIRST_NUMBER, SETTLED_AFTER
from leagues.selectors import players

PAGE_SIZE = 15


@require_safe
def player(request: HttpRequest, public_id: UUID, against_id: UUID | None = None) -> HttpResponse:
    """A player's page. With an opponent, it lists only the matches in which the two met."""
    player = get_object_or_404(User, public_id=public_id)
    against = get_object_or_404(User, public_id=against_id) if against_id else None
    visitor = viewer(request)
    results = players.results_of(player, viewer=visitor, against=against, with_running=True)
    opponents = players.head_to_head(player, viewer=visitor)
    withheld = players.games_rated_in_private(player, viewer=visitor)
    context = {
        "player": player,
        "against": against,
        "ratings": players.ratings_of(player, leaving_out=withheld),
        "habits": habits_of(player, viewer=visitor),
        "is_blocked": visitor is not None and visitor.blocks.filter(blocked=player).exists(),
        "withheld": withheld,
        "first_number": FIRST_NUMBER,
        "settled_after": SETTLED_AFTER,
        "finishes": players.finishes_of(player, viewer=visitor),
        "results": Paginator(results, PAGE_SIZE).get_page(request.GET.get("results")),
        "opponents": Paginator(opponents, PAGE_SIZE).get_page(request.GET.get("opponents")),
    }
    return render(request, "leagues/players/player.html", context)
