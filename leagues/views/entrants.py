"""The organiser's list of a league's entrants."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from core.shortcuts import refusals_as_messages
from leagues.forms.league_desk import EntrantsForm
from leagues.models import League, Member
from leagues.selectors.league_desk import members_to_enter
from leagues.selectors.placing import coming_seasons, is_coming
from leagues.services.entries import enter
from leagues.views.shortcuts import organised_league

#: Well below the number of fields that Django accepts in one request.
PAGE_SIZE = 200


def entrants(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    entries = league.entries.order_by("member").select_related("member__user")
    entries = entries.prefetch_related("member__user__emailaddress_set")
    context = {
        "league": league,
        "is_coming": is_coming(league),
        "entries": Paginator(entries, PAGE_SIZE).get_page(request.GET.get("entrants")),
        "members": Paginator(members_to_enter(league), PAGE_SIZE).get_page(
            request.GET.get("members")
        ),
    }
    return render(request, "leagues/terms/entrants.html", context)


@require_POST
def enter_ticked(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    form = EntrantsForm(request.POST, league=league)
    if form.is_valid():
        return _enter(request, league, list(form.cleaned_data["members"]))
    messages.error(request, str(form.errors["members"][0]))
    return redirect("leagues:entrants", league.id)


@require_POST
def enter_all(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    if members := list(members_to_enter(league)):
        return _enter(request, league, members)
    return redirect("leagues:entrants", league.id)


def _enter(request: HttpRequest, league: League, members: list[Member]) -> HttpResponse:
    """Where the members were placed in divisions, it leads on to the placing."""
    with refusals_as_messages(request):
        enter(league=league, members=members)
        count = len(members)
        done = ngettext("%(count)s member is entered.", "%(count)s members are entered.", count)
        messages.success(request, done % {"count": count})
        season = league.season
        if season and season.division_size and coming_seasons(season.series).contains(season):
            return redirect("leagues:series_desk", season.series_id)
    return redirect("leagues:entrants", league.id)
