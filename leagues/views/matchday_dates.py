"""Moving, skipping and cancelling a matchday, each after a page that says what will happen."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from core.shortcuts import refusals_as_messages
from leagues.forms.league_desk import SkipForm
from leagues.forms.local_time import MomentForm, initial_for
from leagues.models import Matchday
from leagues.selectors.dates import dates_after_skipping, matchdays_passed
from leagues.selectors.league_desk import entrants_to_telephone
from leagues.services import dates
from leagues.services.locking import check_ahead, check_not_finished
from leagues.views.shortcuts import organised_matchday


def move(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    zone = matchday.league.zone
    form = MomentForm(request.POST or None, zone=zone, initial=initial_for(matchday.opens_at, zone))
    with refusals_as_messages(request):
        check_ahead(matchday)
        if not form.is_valid():
            return _confirm(request, "move", matchday, form=form)
        opens_at = form.cleaned_data["moment"]
        passed = matchdays_passed(matchday, opens_at)
        if passed and request.POST.get("warned_of") != opens_at.isoformat():
            return _confirm(request, "move", matchday, form=form, passed=passed, opens_at=opens_at)
        dates.move_matchday(matchday=matchday, opens_at=opens_at)
        messages.success(request, _("%(matchday)s has its new date.") % {"matchday": matchday})
    return redirect("leagues:desk", league_id)


def skip(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    form = SkipForm(request.POST)
    with refusals_as_messages(request):
        check_ahead(matchday)
        if not form.is_valid():
            form = SkipForm(initial={"opens_at": matchday.opens_at.isoformat()})
            moves = dates_after_skipping(matchday).items()
            return _confirm(request, "skip", matchday, form=form, moves=moves)
        matchday.opens_at = form.cleaned_data["opens_at"]
        dates.skip_date(matchday=matchday)
        messages.success(request, _("The date is skipped, and the later matchdays have moved."))
    return redirect("leagues:desk", league_id)


def cancel(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    with refusals_as_messages(request):
        check_not_finished(matchday.league)
        if request.method != "POST" and matchday.status != Matchday.Status.CANCELLED:
            return _confirm(request, "cancel", matchday)
        dates.cancel_matchday(matchday=matchday)
        messages.success(request, _("%(matchday)s is cancelled.") % {"matchday": matchday})
    return redirect("leagues:desk", league_id)


def _confirm(request: HttpRequest, page: str, matchday: Matchday, **context: Any) -> HttpResponse:
    league = matchday.league
    context |= {"league": league, "matchday": matchday, "to_call": entrants_to_telephone(league)}
    return render(request, f"leagues/terms/{page}.html", context)
