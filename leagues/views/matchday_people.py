"""The organiser says who plays on a matchday: ticks, walk-ins and substitutes."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh, trigger_client_event

from core.refusals import Refused
from core.shortcuts import HtmxRequest, refusals_as_messages
from leagues.forms.matchdays import PersonForm, SubstituteForm, TickForm
from leagues.models import Club, Member
from leagues.services import attendance
from leagues.services.walk_ins import member_named
from leagues.views.matchday_pages import render_page, to_desk
from leagues.views.shortcuts import organised_matchday


@require_POST
def tick(request: HtmxRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    form = TickForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    with refusals_as_messages(request):
        attendance.mark(matchday=matchday, statuses=form.statuses)
        if request.htmx:
            return trigger_client_event(HttpResponse(status=204), "refresh")
    return HttpResponseClientRefresh() if request.htmx else to_desk(matchday)


@require_POST
def tick_all(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    with refusals_as_messages(request):
        attendance.mark_all_present(matchday=matchday)
    return to_desk(matchday)


@require_http_methods(["GET", "HEAD", "POST"])
def walk_in(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    form = PersonForm(request.POST or None, matchday=matchday)
    if form.is_valid():
        try:
            with transaction.atomic():
                member = _chosen(form, matchday.league.club)
                attendance.walk_in(matchday=matchday, member=member)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("%(name)s is entered and ticked.") % {"name": member})
            return to_desk(matchday)
    return render_page(request, matchday, "walk_in.html", form=form)


@require_http_methods(["GET", "HEAD", "POST"])
def substitute(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    initial = {"entry": request.GET.get("entry")}
    form = SubstituteForm(request.POST or None, matchday=matchday, initial=initial)
    if form.is_valid():
        entry = form.cleaned_data["entry"]
        try:
            with transaction.atomic():
                member = _chosen(form, matchday.league.club)
                attendance.name_substitute(matchday=matchday, entry=entry, substitute=member)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            names = {"name": member, "entrant": entry}
            messages.success(request, _("%(name)s plays for %(entrant)s.") % names)
            return to_desk(matchday)
    named = matchday.attendances.exclude(substitute=None)
    return render_page(
        request,
        matchday,
        "substitute.html",
        form=form,
        named=named.select_related("entry__member", "substitute"),
    )


@require_POST
def remove_substitute(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    try:
        entry = get_object_or_404(matchday.league.entries, pk=request.POST.get("entry", ""))
    except ValueError:
        raise BadRequest from None
    with refusals_as_messages(request):
        attendance.name_substitute(matchday=matchday, entry=entry, substitute=None)
    return to_desk(matchday)


def _chosen(form: PersonForm, club: Club) -> Member:
    """Call it in a transaction with what follows, so that a refusal leaves no new member behind."""
    data = form.cleaned_data
    return data["member"] or member_named(club=club, name=data["name"], email=data["email"])
