"""The table of a season that came from a sheet, and undoing its import."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from leagues.selectors.past_seasons import is_all_of_its_series, members_made_for
from leagues.services.past_seasons import undo_season
from leagues.views.shortcuts import organised_series, own_member, visible_series

ROWS_A_PAGE = 200


@require_safe
def past_season(request: HttpRequest, series_id: UUID, season_id: int) -> HttpResponse:
    series = visible_series(request, series_id)
    season = get_object_or_404(series.seasons, pk=season_id, is_imported=True)
    results = season.past_results.select_related("member")
    context = {
        "series": series,
        "season": season,
        "page": Paginator(results, ROWS_A_PAGE).get_page(request.GET.get("page")),
        "has_divisions": results.exclude(division=1).exists(),
        "member": own_member(request, series.club),
    }
    return render(request, "leagues/past/season.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def undo(request: HttpRequest, series_id: UUID, season_id: int) -> HttpResponse:
    series = organised_series(request, series_id)
    season = get_object_or_404(series.seasons, pk=season_id, is_imported=True)
    is_all = is_all_of_its_series(season)
    if request.method == "POST":
        undo_season(season=season)
        messages.success(request, _("The import is undone."))
        return redirect(series.club if is_all else series)
    members = members_made_for(season)
    context = {"series": series, "season": season, "members": members, "is_all": is_all}
    return render(request, "leagues/past/undo.html", context)
