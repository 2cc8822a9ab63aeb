"""A matchday as its entrants and visitors see it. A preview is never shown here."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from core.caching import get_or_compute
from core.shortcuts import HtmxRequest, refusals_as_messages
from leagues.limits import MAX_ENTRANTS
from leagues.models import Attendance, Matchday, Member
from leagues.selectors.matchdays import (
    answers_of,
    board_of,
    check_in_is_open,
    own_attendance,
    public_stamp_of,
)
from leagues.services import attendance
from leagues.views.matchday_pages import is_current, render_page
from leagues.views.shortcuts import own_member, visible_matchday

#: A longer list of who is here, or excused, is only counted until the reader asks for it.
MAX_NAMES = 40


@never_cache
@require_safe
def matchday(request: HtmxRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = visible_matchday(request, league_id, number)
    stamp = public_stamp_of(matchday)
    if is_current(request, stamp):
        return HttpResponse(status=204)
    member = own_member(request, matchday.league.club)
    own = own_attendance(matchday, member) if member else None
    is_played = matchday.status in Matchday.PLAYED
    table = own.table if is_played and own else None
    match = table.match if table and table.is_unfinished else None

    # The page says which match it has shown, so that a new one cannot pass unnoticed.
    newly_seated = request.htmx and match and request.GET.get("shown") != str(match.id)
    if newly_seated and match and not match.is_on_paper:
        return HttpResponseClientRedirect(match.get_absolute_url())
    response = render_page(
        request,
        matchday,
        "matchday.html#live" if request.htmx else "matchday.html",
        stamp=stamp,
        member=member,
        own=own,
        own_match=match,
        **(_board(matchday, stamp) if is_played else _roll(request, matchday)),
    )
    if newly_seated:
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
