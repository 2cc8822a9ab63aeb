"""Setting a league up, and changing its terms until it starts."""

from copy import copy
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from core.refusals import Refused
from core.shortcuts import HtmxRequest
from games.registry import GAMES
from leagues import match_length
from leagues.forms.league import CALENDAR, PACE, LeagueForm
from leagues.models import League
from leagues.selectors.dates import dates_under
from leagues.services.leagues import change_terms, create_league
from leagues.terms import TieBreak
from leagues.views.shortcuts import organised_club, organised_league


def new_league(request: HtmxRequest, club_id: UUID) -> HttpResponse:
    club = organised_club(request, club_id)
    last = club.leagues.order_by("created_at").last()
    zone = last.time_zone if last else settings.TIME_ZONE
    draft = League(club=club, game=next(iter(GAMES)), time_zone=zone)
    form = LeagueForm(request.POST or None, instance=draft)
    if last is None and not form.is_bound:
        form.fields["time_zone"].widget.attrs["data-browser-zone"] = True
    if form.is_valid() and not request.htmx:
        try:
            league = create_league(league=draft)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            return _to_the_desk(request, league)
    return _render(request, "leagues/terms/new.html", form, {"club": club})


def edit_league(request: HtmxRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    if league.status != League.Status.PLANNED and not request.htmx:
        messages.error(request, _("The league has started, so its terms are fixed."))
        return redirect("leagues:terms", league.id)
    form = LeagueForm(request.POST or None, instance=copy(league))
    if form.is_valid() and not request.htmx:
        try:
            change_terms(league=form.instance)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("The terms are saved."))
            return _to_the_desk(request, form.instance)
    return _render(request, "leagues/terms/edit.html", form, {"league": league})


def _to_the_desk(request: HtmxRequest, league: League) -> HttpResponse:
    if match_length.overruns(league):
        messages.warning(request, _("Matches will probably run past their closing date."))
    return redirect("leagues:desk", league.id)


def _render(
    request: HtmxRequest, page: str, form: LeagueForm, context: dict[str, Any]
) -> HttpResponse:
    """The page, or for htmx only what the terms typed so far would lead to."""
    draft = form.instance
    context = {**context, "form": form, "draft": draft, "all_tie_breaks": list(TieBreak)}
    if form.knows(PACE) and draft.is_slow:
        context |= {
            "estimate": match_length.estimate(draft),
            "overruns": match_length.overruns(draft),
        }
    if form.knows(CALENDAR) and draft.first_at:
        context["dates"] = dates_under(draft)
    return render(request, "leagues/terms/form.html#outlook" if request.htmx else page, context)
