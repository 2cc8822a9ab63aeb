"""The home page, which is what needs its reader, and the way from one match to the next."""

from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import viewer
from accounts.models import User
from accounts.notices.news import news_for, note_visit
from accounts.notices.waiting import Need, waiting_for
from core.shortcuts import HtmxRequest
from games.registry import GAMES
from games.selectors import matches
from games.selectors.invitations import invitations_for
from games.selectors.overview import matches_with_rounds, overview_for
from games.selectors.seeks import seeks_of
from games.selectors.waiting import waiting_among, waiting_in_matches

RECENT_LENGTH = 10


@never_cache
@require_safe
def home(request: HtmxRequest) -> HttpResponse:
    user = viewer(request)
    if user and not request.htmx:
        note_visit(user)
    own = _own(user) if user else {}
    stamp = sha256(repr(own).encode()).hexdigest()[:16]
    if request.htmx and request.GET.get("seen") == stamp:
        return HttpResponse(status=204)
    context = {"games": GAMES.values(), "stamp": stamp, **own}
    return render(request, "games/home.html#own" if request.htmx else "games/home.html", context)


def _own(user: User) -> dict[str, Any]:
    open_matches, invited = matches_with_rounds(user), list(invitations_for(user))
    needs = waiting_for(
        user, known={waiting_in_matches: waiting_among(user, open_matches, invited)}
    )
    glances = {glance.id: glance for glance in overview_for(user, open_matches)}
    slow = next((glance.id for glance in glances.values() if glance.is_slow), None)
    invitations = {each.seat.match_id: each for each in invited}
    # A turn is shown as its board, and an invitation with its buttons.
    details: dict[Need, dict[Any, Any]] = {Need.TURN: glances, Need.INVITATION: invitations}
    seeks = list(seeks_of(user).select_related("player"))
    listed = {need.match_id for need in needs if need.kind in {Need.TURN, Need.TABLE}}
    finished = list(matches.with_seats(matches.finished_matches_of(user))[:RECENT_LENGTH])
    return {
        "waiting": [(need, details.get(need.kind, {}).get(need.match_id)) for need in needs],
        "seeks": seeks,
        "seek_states": [(seek.rest, seek.running, seek.wanted) for seek in seeks],  # For the stamp.
        "news": news_for(user),
        "others": [glance for glance in glances.values() if glance.id not in listed],
        "finished": finished,
        "results": [match.log_length for match in finished],  # For the stamp.
        "slow_match": slow,
    }


@never_cache
@require_safe
def next_match(request: HttpRequest) -> HttpResponse:
    """Go on from the match that `after` names. One that is skipped comes round again last."""
    user = viewer(request)
    waiting = matches.matches_waiting_for(user) if user else []
    ids = [str(match.pk) for match in waiting]
    skipped = [each for each in request.session.get("skipped", []) if each in ids]
    if (after := request.GET.get("after", "")) in ids:
        place = ids.index(after)
        waiting = waiting[place + 1 :] + waiting[:place]
        skipped = [*(each for each in skipped if each != after), after]
    if skipped != request.session.get("skipped", []):
        request.session["skipped"] = skipped
    waiting.sort(key=lambda match: str(match.pk) in skipped)
    return redirect(waiting[0] if waiting else "games:home")
