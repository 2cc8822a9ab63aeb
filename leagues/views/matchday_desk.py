"""The organiser's desk for one matchday: who is here, then the draw, then the tables."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.timezone import localdate, now
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from core.names import is_found, search_words
from core.shortcuts import HtmxRequest, refusals_as_messages
from leagues.forms.matchdays import SwapForm
from leagues.models import Matchday
from leagues.selectors.matchdays import board_of, draw_stamp, roll_of, stamp_of, will_play
from leagues.services import draws, opening, venues
from leagues.views.matchday_pages import as_shown, is_current, render_page, to_desk
from leagues.views.matchday_tables import extra_time
from leagues.views.shortcuts import organised_matchday

ENTRANTS_A_PAGE = 100


@never_cache
@require_safe
def desk(request: HtmxRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    stamp = stamp_of(matchday)
    if is_current(request, stamp):
        return HttpResponse(status=204)
    is_drawn = matchday.tables.exists()
    if matchday.is_ahead and (not is_drawn or request.GET.get("step") == "people"):
        context = _roll_call(request, matchday)
    else:
        zone = matchday.league.zone
        context = {
            "draw_stamp": draw_stamp(matchday),
            "board": board_of(matchday),
            "extra_time": extra_time(matchday.league),
            "is_early": localdate(matchday.opens_at, zone) > localdate(timezone=zone),
        }
    template = "desk.html#live" if request.htmx else "desk.html"
    return render_page(request, matchday, template, stamp=stamp, is_drawn=is_drawn, **context)


def _roll_call(request: HttpRequest, matchday: Matchday) -> dict[str, object]:
    roll, wanted = roll_of(matchday), search_words(request.GET.get("q", ""))
    found = [
        row
        for row in roll
        if is_found(row.entry.member.label, wanted) or is_found(row.player.label, wanted)
    ]
    return {
        "page": Paginator(found, ENTRANTS_A_PAGE).get_page(request.GET.get("page")),
        "entrants": len(roll),
        "playing": sum(will_play(matchday, row) for row in roll),
    }


@require_POST
def venue(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    with refusals_as_messages(request):
        venues.set_in_person(matchday=matchday, in_person="in_person" in request.POST)
    return to_desk(matchday)


@require_POST
def draw(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    with refusals_as_messages(request):
        draws.draw(matchday=matchday)
    return to_desk(matchday)


@require_POST
def swap(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    form = SwapForm(request.POST, matchday=matchday)
    if not form.is_valid() or len(form.cleaned_data["entries"]) != 2:
        messages.error(request, _("Tick exactly two players to swap them."))
        return to_desk(matchday)
    one, other = form.cleaned_data["entries"]
    with refusals_as_messages(request), as_shown(request, matchday):
        draws.swap(matchday=matchday, one=one.pk, other=other.pk)
        messages.success(
            request, _("%(one)s and %(other)s have changed places.") % {"one": one, "other": other}
        )
    return to_desk(matchday)


@require_POST
def publish(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    if matchday.status not in Matchday.PLAYED:
        draws.discard_outdated_preview(matchday=matchday)
        with refusals_as_messages(request), as_shown(request, matchday):
            opening.publish(matchday=matchday)
            messages.success(request, _("The draw is published."))
    return to_desk(matchday)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def take_back(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    if matchday.is_ahead:
        return to_desk(matchday)
    if request.method != "POST":
        return render_page(
            request, matchday, "take_back.html", now=now(), draw_stamp=draw_stamp(matchday)
        )
    with refusals_as_messages(request), as_shown(request, matchday):
        opening.take_back(matchday=matchday)
        messages.success(request, _("The draw is taken back."))
    return to_desk(matchday)
