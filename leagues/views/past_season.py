"""The table of a season that came from a sheet."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from leagues.views.shortcuts import own_member, visible_series


@require_safe
def past_season(request: HttpRequest, series_id: UUID, season_id: int) -> HttpResponse:
    series = visible_series(request, series_id)
    season = get_object_or_404(series.seasons, pk=season_id, is_imported=True)
    context = {
        "series": series,
        "season": season,
        "results": season.past_results.select_related("member"),
        "member": own_member(request, series.club),
    }
    return render(request, "leagues/past/season.html", context)
