"""The organiser's desk for a league: its settings, its end, and the season after it."""

from copy import copy
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from core.shortcuts import refusals_as_messages
from leagues.forms.league_desk import NextSeasonForm, SettingsForm
from leagues.forms.local_time import initial_for
from leagues.forms.series import SplitForm
from leagues.models import League, Matchday, Season
from leagues.selectors.disputed import open_disputes_in
from leagues.selectors.league_desk import entrants_of, entrants_to_telephone, next_steps
from leagues.selectors.placing import league_after
from leagues.services import leagues, seasons
from leagues.succession import next_name
from leagues.views.shortcuts import organised_league


def desk(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    context = {
        "league": league,
        "steps": next_steps(league),
        "disputes": open_disputes_in(league).select_related("match"),
        "matchdays": league.matchdays.all(),
        "entrants": entrants_of(league).count(),
        "to_call": entrants_to_telephone(league),
        "following": league_after(league),
        "divisions": league.season.leagues.order_by("division") if league.season else [],
    }
    return render(request, "leagues/terms/desk.html", context)


def league_settings(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    form = SettingsForm(request.POST or None, instance=copy(league))
    if form.is_valid():
        leagues.change_settings(league=league, **form.cleaned_data)
        messages.success(request, _("The settings are saved."))
        return redirect("leagues:desk", league.id)
    return render(request, "leagues/terms/settings.html", {"league": league, "form": form})


def delete_league(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    if request.method != "POST":
        return render(request, "leagues/terms/delete.html", {"league": league})
    with refusals_as_messages(request):
        leagues.delete_league(league=league)
        messages.success(request, _("%(league)s is deleted.") % {"league": league})
        return redirect(league.club)
    return redirect("leagues:desk", league.id)


def close_season(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    if league.status == League.Status.FINISHED:
        return redirect("leagues:desk", league.id)
    if request.method == "POST":
        with refusals_as_messages(request):
            leagues.close_season(league=league)
            messages.success(request, _("The season is closed."))
            return redirect(league)
        return redirect("leagues:desk", league.id)
    context = {
        "league": league,
        "running": league.matchdays.filter(status=Matchday.Status.OPEN),
        "ahead": league.matchdays.filter(status__in=Matchday.AHEAD),
        "disputes": open_disputes_in(league).select_related("match"),
    }
    return render(request, "leagues/terms/close.html", context)


def next_season(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = organised_league(request, league_id)
    if following := league_after(league):
        return redirect("leagues:desk", following.id)
    season = league.season or Season(name=league.name)
    initial = {
        "name": next_name(season.name),
        "time": initial_for(league.first_at, league.zone)["time"],
        "division_size": season.division_size,
        "movers": season.movers_to_come,
    }
    form = NextSeasonForm(request.POST or None, zone=league.zone, initial=initial)
    form.fields["date"].label = _("First matchday")
    # A post that says nothing of divisions leaves them as they are.
    posted = request.POST if "movers" in request.POST else None
    split = SplitForm(posted, league=league, initial=initial)
    if form.is_valid() and not split.errors:
        with refusals_as_messages(request):
            following = _set_up(league, form, split)
            if following.season and following.season.leagues.count() > 1:
                return redirect("leagues:series_desk", following.season.series_id)
            return redirect("leagues:desk", following.id)
    context = {"league": league, "form": form, "split": split}
    return render(request, "leagues/terms/next_season.html", context)


@transaction.atomic
def _set_up(league: League, form: NextSeasonForm, split: SplitForm) -> League:
    chosen = split.cleaned_data if split.is_bound else {}
    series = seasons.make_series(league=league, continuing=chosen.pop("continuing", None)).series
    if split.is_bound and split.has_changed():
        seasons.change_divisions(series=series, **chosen)
    name, first_at = form.cleaned_data["name"], form.cleaned_data["moment"]
    return leagues.start_next_season(league=league, name=name, first_at=first_at)
