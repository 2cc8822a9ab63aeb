"""What the organiser does to the tables of a matchday, to one or to all."""

from datetime import datetime, timedelta
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from core.durations import in_words
from core.refusals import Conflict, Refused
from core.shortcuts import refusals_as_messages
from games.selectors.time_used import time_used
from leagues.forms.local_time import MomentForm, initial_for
from leagues.models import League, Matchday, Table
from leagues.schedule import days_later
from leagues.services import tables
from leagues.views.matchday_pages import as_shown, render_page, to_desk
from leagues.views.shortcuts import organised_matchday


def extra_time(league: League) -> timedelta:
    """What one press of the button adds to a clock."""
    return timedelta(days=1) if league.is_slow else timedelta(minutes=2)


@require_POST
def pause(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    with refusals_as_messages(request):
        tables.pause(matchday=matchday, table=_one_or_all(request, matchday))
    return to_desk(matchday)


@require_POST
def resume(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    with refusals_as_messages(request):
        tables.resume(matchday=matchday, table=_one_or_all(request, matchday))
    return to_desk(matchday)


@require_POST
def add_time(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    extra = extra_time(matchday.league)
    with refusals_as_messages(request), as_shown(request, matchday):
        tables.add_time(matchday=matchday, extra=extra, table=_one_or_all(request, matchday))
        messages.success(request, _("Time added: %(time)s.") % {"time": in_words(extra)})
        if matchday.league.is_sealed:
            messages.info(request, _("Any turn that was already open got two minutes instead."))
    return to_desk(matchday)


@require_POST
def venue(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    in_person = "online" not in request.GET
    with refusals_as_messages(request):
        tables.set_venue(table=_one(request, matchday), in_person=in_person)
    return to_desk(matchday)


@require_POST
def let_stand(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    with refusals_as_messages(request):
        table = _one(request, matchday)
        tables.let_stand(table=table)
        messages.success(request, _("Table %(number)s has ended.") % {"number": table.number})
    return to_desk(matchday)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, league_id: UUID, number: int, table_id: int) -> HttpResponse:
    """One table's page, with the decisions that need a date or a second thought."""
    matchday = organised_matchday(request, league_id, number)
    table = get_object_or_404(matchday.tables.select_related("match"), pk=table_id)
    if table.match is None or not table.is_unfinished:
        return to_desk(matchday)
    league, now = matchday.league, timezone.now()
    later = days_later(max(now, table.closes_at or now), league.days_to_play, league.zone)
    extend = _moment_form(request, league, "extend", later)
    postpone = _moment_form(request, league, "postpone", table.postponed_until)
    try:
        if extend.is_valid():
            tables.extend(table=table, closes_at=extend.cleaned_data["moment"])
            messages.success(
                request, _("The table has a new closing date, and its players are told.")
            )
            return to_desk(matchday)
        if postpone.is_valid():
            tables.postpone(table=table, until=postpone.cleaned_data["moment"])
            messages.success(request, _("The table is postponed, and its players are told."))
            return to_desk(matchday)
    except Refused as refusal:
        (extend if extend.is_bound else postpone).add_error(None, refusal.message)
    seats = table.attendances.select_related("entry__member", "substitute", "seat")
    used = [_roughly(time) for time in time_used(table.match)]
    return render_page(
        request,
        matchday,
        "table.html",
        table=table,
        seats=list(zip(seats, used, strict=True)),
        extend=extend,
        postpone=postpone,
    )


def _moment_form(
    request: HttpRequest, league: League, prefix: str, moment: datetime | None
) -> MomentForm:
    data = request.POST if f"{prefix}-date" in request.POST else None
    initial = initial_for(moment, league.zone) if moment else None
    return MomentForm(data, prefix=prefix, initial=initial, zone=league.zone)


def _roughly(time: timedelta) -> timedelta:
    """Whole units, once there are enough of them to tell the players apart."""
    for unit in timedelta(hours=1), timedelta(minutes=1):
        if time >= 3 * unit:
            return round(time / unit) * unit
    return time


def _one_or_all(request: HttpRequest, matchday: Matchday) -> Table | None:
    return _one(request, matchday) if "table" in request.POST else None


def _one(request: HttpRequest, matchday: Matchday) -> Table:
    try:
        return matchday.tables.get(pk=request.POST.get("table", ""))
    except (Table.DoesNotExist, ValueError):
        raise Conflict(_("The draw has changed, and that table is gone.")) from None
