"""A matchday as its entrants and visitors see it. A preview is never shown here."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.guests import viewer
from core.caching import get_or_compute
from core.shortcuts import HtmxRequest, refusals_as_messages
from leagues.limits import MAX_ENTRANTS
from leagues.models import Attendance, Matchday, Member
from leagues.selectors.matchdays import (
    answers_of,
    board_of,
    check_in_is_open,
    online_match_of,
    own_attendance,
    public_stamp_of,
)
from leagues.services import attendance
from leagues.views.matchday_pages import is_current, render_page
from leagues.views.shortcuts import own_member, visible_matchday

#: A longer list of who is here, or excused, is only counted until the reader asks for it.
MAX_NAMES = 40
#: An open page asks again after so long, or longer if all together would ask more often than this.
POLL_SECONDS, POLLS_A_SECOND = 20, 2


@never_cache
@require_safe
def matchday(request: HtmxRequest, league_id: UUID, number: int) -> HttpResponse:
    # The page says which match it has shown, so that a new one cannot pass unnoticed.
    shown = request.GET.get("shown")
    if request.htmx and (player := viewer(request)):
        # Asked first, since at a draw the whole room waits for this answer.
        match_id = online_match_of(player, league_id=league_id, number=number)
        if match_id and shown != str(match_id):
            return HttpResponseClientRedirect(reverse("games:table", args=[match_id]))

    matchday = visible_matchday(request, league_id, number)
    stamp = public_stamp_of(matchday)
    if is_current(request, stamp):
        return HttpResponse(status=204)
    member = own_member(request, matchday.league.club)
    own = own_attendance(matchday, member) if member else None
    is_played = matchday.status in Matchday.PLAYED
    table = own.table if is_played and own else None
    match = table.match if table and table.is_unfinished else None
    response = render_page(
        request,
        matchday,
        "matchday.html#live" if request.htmx else "matchday.html",
        stamp=stamp,
        member=member,
        own=own,
        own_match=match,
        poll=lambda: max(POLL_SECONDS, matchday.league.entries.count() // POLLS_A_SECOND),
        **(_board(matchday, stamp) if is_played else _roll(request, matchday)),
    )
    if request.htmx and match and shown != str(match.id):
        response["HX-Reswap"] = "innerHTML show:window:top"
    return response


@require_POST
def check_in(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = visible_matchday(request, league_id, number)
    with refusals_as_messages(request):
        attendance.check_in(matchday=matchday, member=_member(request, matchday))
    return redirect(matchday)


@require_POST
def excuse(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = visible_matchday(request, league_id, number)
    member = _member(request, matchday)
    with refusals_as_messages(request):
        attendance.excuse_self(matchday=matchday, member=member, excused="undo" not in request.POST)
    return redirect(matchday)


def _member(request: HttpRequest, matchday: Matchday) -> Member:
    member = own_member(request, matchday.league.club)
    if member is None:
        raise PermissionDenied(_("Only this club’s members can do that."))
    return member


def _board(matchday: Matchday, stamp: str) -> dict[str, object]:
    version = f"{matchday.league.edition}:{stamp}"
    board = get_or_compute(
        ("board", matchday.pk), version=version, compute=lambda: board_of(matchday)
    )
    return {"board": board, "version": version}


def _roll(request: HttpRequest, matchday: Matchday) -> dict[str, object]:
    at_most = MAX_ENTRANTS if "names" in request.GET else MAX_NAMES
    return {
        "check_in_is_open": check_in_is_open(matchday),
        "present": answers_of(matchday, Attendance.Status.PRESENT, at_most=at_most),
        "excused": answers_of(matchday, Attendance.Status.EXCUSED, at_most=at_most),
    }
