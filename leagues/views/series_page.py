"""A series' page."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from leagues.selectors.seasons import seasons_of
from leagues.views.shortcuts import own_member, visible_series


@require_safe
def series(request: HttpRequest, series_id: UUID) -> HttpResponse:
    series = visible_series(request, series_id)
    context = {
        "series": series,
        "member": own_member(request, series.club),
        "seasons": seasons_of(series).reverse(),
    }
    return render(request, "leagues/series/series.html", context)
