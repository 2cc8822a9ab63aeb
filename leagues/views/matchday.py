"""A matchday as its entrants and visitors see it. A preview is never shown here."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from core.shortcuts import HtmxRequest, refusals_as_messages
from leagues.models import Attendance, Matchday, Member
from leagues.selectors.matchdays import board_of, check_in_is_open, roll_of, stamp_of
from leagues.services import attendance
from leagues.views.matchday_pages import is_current, render_page
from leagues.views.shortcuts import own_member, visible_matchday


@never_cache
@require_safe
def matchday(request: HtmxRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = visible_matchday(request, league_id, number)
    stamp = stamp_of(matchday)
    if is_current(request, stamp):
        return HttpResponse(status=204)
    member = own_member(request, matchday.league.club)
    board = board_of(matchday) if matchday.status in Matchday.PLAYED else None
    people = board.alphabetical + board.away if board else roll_of(matchday)
    own = _own_attendance(people, member)
    table = own.table if board and own else None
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
        board=board,
        check_in_is_open=check_in_is_open(matchday),
        present=[row for row in people if row.status == Attendance.Status.PRESENT],
        excused=[row for row in people if row.status == Attendance.Status.EXCUSED],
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


def _own_attendance(people: list[Attendance], member: Member | None) -> Attendance | None:
    """The place in which they play, or else the one that a substitute has taken for them."""
    own = [row for row in people if member and member in (row.substitute, row.entry.member)]
    return min(own, key=lambda row: row.player != member, default=None)
