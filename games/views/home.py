"""A player's own matches: the home page, and the way from one match to the next."""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import viewer
from core.shortcuts import HtmxRequest
from games.registry import GAMES
from games.selectors import matches
from games.selectors.invitations import invitations_for
from games.selectors.overview import overview_for

RECENT_LENGTH = 10


@never_cache
@require_safe
def home(request: HtmxRequest) -> HttpResponse:
    user = viewer(request)
    glances = overview_for(user) if user else []
    finished = matches.with_seats(matches.finished_matches_of(user))[:RECENT_LENGTH] if user else []
    invitations = list(invitations_for(user)) if user else []
    results = [(match.pk, match.log_length) for match in finished]
    stamp = sha256(
        repr((glances, results, [each.pk for each in invitations])).encode()
    ).hexdigest()[:16]
    if request.htmx and request.GET.get("seen") == stamp:
        return HttpResponse(status=204)
    context = {
        "games": GAMES.values(),
        "has_matches": bool(glances or finished or invitations),
        "waiting": [glance for glance in glances if glance.waits_for_you],
        "others": [glance for glance in glances if not glance.waits_for_you],
        "invitations": invitations,
        "finished": finished,
        "stamp": stamp,
    }
    return render(request, "games/home.html#own" if request.htmx else "games/home.html", context)


@never_cache
@require_safe
def next_match(request: HttpRequest) -> HttpResponse:
    """Go on from the match that `after` names, so that a player can skip one and come round."""
    user = viewer(request)
    waiting = matches.matches_waiting_for(user) if user else []
    ids = [str(match.pk) for match in waiting]
    if (after := request.GET.get("after", "")) in ids:
        place = ids.index(after)
        waiting = waiting[place + 1 :] + waiting[:place]
    return redirect(waiting[0] if waiting else "games:home")
