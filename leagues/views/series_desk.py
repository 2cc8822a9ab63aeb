"""The organiser's desk for a series: making one, its settings, and the coming season's placing."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.forms import Form, model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from core.shortcuts import refusals_as_messages
from leagues.forms.series import MoveForm, SeriesForm, SeriesNameForm, SplitForm
from leagues.models import League, Season, Series
from leagues.selectors.placing import played_seasons
from leagues.selectors.series_desk import outlook_of, series_to_continue, sizes_for
from leagues.services import divisions, seasons
from leagues.views.shortcuts import organised_league, organised_series

PAGE_SIZE = 200
#: What is offered while too few have entered to tell.
USUAL_DIVISION_SIZE = 8


def split_league(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    if league.season:
        return redirect("leagues:series_desk", league.season.series_id)
    if league.status != League.Status.PLANNED:
        return redirect("leagues:next_season", league.id)
    size = sizes_for(league.entries.count()).get(2, USUAL_DIVISION_SIZE)
    initial = {
        "division_size": size,
        "movers": min(Season().movers, size // 3),
        "continuing": request.GET.get("series") or series_to_continue(league.club).last(),
    }
    form = SplitForm(request.POST or None, league=league, initial=initial)
    if form.is_valid():
        with refusals_as_messages(request):
            series = seasons.split_league(league=league, **form.cleaned_data)
            return redirect("leagues:series_desk", series.id)
    return render(request, "leagues/series/split.html", {"league": league, "form": form})


def desk(request: HttpRequest, series_id: UUID) -> HttpResponse:
    series = organised_series(request, series_id)
    form = _settings_form(request, series)
    if form.is_valid():
        settings = model_to_dict(series, ["is_unattended", "days_between"]) | form.cleaned_data
        with transaction.atomic():
            if "movers" in settings:
                size, movers = settings.pop("division_size"), settings.pop("movers")
                seasons.change_divisions(series=series, division_size=size, movers=movers)
            seasons.change_series(series=series, **settings)
        messages.success(request, _("The settings are saved."))
        return redirect("leagues:series_desk", series.id)
    outlook = outlook_of(series)
    context = {
        "series": series,
        "form": form,
        "outlook": outlook,
        "page": Paginator(outlook.rows if outlook else [], PAGE_SIZE).get_page(
            request.GET.get("page")
        ),
        "candidates": series.club.leagues.filter(season=None, status=League.Status.PLANNED),
    }
    return render(request, "leagues/series/desk.html", context)


@require_POST
def move_player(request: HttpRequest, series_id: UUID, season_id: int) -> HttpResponse:
    """Leads back to the player's row, so that the keyboard goes on from there."""
    series = organised_series(request, series_id)
    season = get_object_or_404(played_seasons(series), pk=season_id)
    form = MoveForm(request.POST)
    page = {"page": request.GET["page"]} if "page" in request.GET else None
    if not form.is_valid():
        messages.error(request, _("The placing has changed meanwhile. This is how it stands."))
        return redirect("leagues:series_desk", series.id)
    row = None
    with refusals_as_messages(request):
        divisions.move_player(season=season, **form.cleaned_data)
        row = f"member-{form.cleaned_data['member'].pk}"
    return redirect(reverse("leagues:series_desk", args=[series.id], query=page, fragment=row))


def _settings_form(request: HttpRequest, series: Series) -> Form:
    initial = model_to_dict(series)
    latest = played_seasons(series).last()
    if latest is None:
        return SeriesNameForm(request.POST or None, initial=initial)
    initial |= {"division_size": latest.division_size, "movers": latest.movers_to_come}
    return SeriesForm(request.POST or None, initial=initial, entrants=series.entries.count())
