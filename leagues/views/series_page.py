"""A series' page, and each player's path through it."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from leagues.selectors.all_time import open_entries, record_of
from leagues.selectors.series_page import (
    all_time_rows,
    careers_named,
    current_seasons,
    path_of,
    players_of,
    roll_of_champions,
)
from leagues.views.shortcuts import own_member, visible_series
from leagues.views.standings import ROWS_A_PAGE

#: Earlier champions are folded away.
RECENT_SEASONS = 5


@require_safe
def series(request: HttpRequest, series_id: UUID) -> HttpResponse:
    series = visible_series(request, series_id)
    member = own_member(request, series.club)
    record = record_of(series)
    sought = request.GET.get("name", "").strip()
    found = careers_named(series, record, sought)
    page = Paginator(found, ROWS_A_PAGE).get_page(request.GET.get("page"))
    roll = roll_of_champions(series, record)
    seasons = current_seasons(series, member)
    context = {
        "series": series,
        "member": member,
        "seasons": seasons,
        "has_divisions": record.has_divisions or any(len(each) > 1 for each in seasons.values()),
        "recent": roll[:RECENT_SEASONS],
        "earlier": roll[RECENT_SEASONS:],
        "page": page,
        "rows": all_time_rows(series, record, page, own=member),
        "sought": sought,
        "is_long": len(record.careers) > ROWS_A_PAGE,
    }
    return render(request, "leagues/series/series.html", context)


@require_safe
def player(request: HttpRequest, series_id: UUID, member_id: int) -> HttpResponse:
    series = visible_series(request, series_id)
    player = get_object_or_404(players_of(series).select_related("user"), pk=member_id)
    record = record_of(series)
    career = next((career for career in record.careers if career.player == player.pk), None)
    context = {
        "series": series,
        "player": player,
        "career": career,
        "entries": open_entries(series, record, [player.pk])
        .select_related("league__season")
        .reverse(),
        "path": path_of(series, career) if career else [],
    }
    return render(request, "leagues/series/player.html", context)
