"""The line of HTML with which an organiser puts a table on another website."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from core.shortcuts import shared_link
from core.site import current_site
from leagues.models import League, Series
from leagues.selectors.embeds import MAX_ROWS, season_to_embed, table_sizes
from leagues.selectors.seasons import seasons_of

register = template.Library()

# In pixels, as static/css/embed.css lays them out.
PAGE_HEIGHT = 100
TABLE_HEIGHT = 120
ROW_HEIGHT = 36
LEGAL_LINKS_HEIGHT = 48
#: A league that is still filling up gets room for this many.
FEWEST_ROWS = 4


@register.inclusion_tag("leagues/standings/embed_code.html")
def league_embed_code(request: HttpRequest, league: League) -> dict[str, Any]:
    path = reverse("leagues:embed", args=[league.id])
    line = _line(request, path, league.name, _height([league.entries.count()]))
    return {"club": league.club, "line": line, "series": league.season and league.season.series}


@register.inclusion_tag("leagues/standings/embed_code.html")
def series_embed_code(request: HttpRequest, series: Series) -> dict[str, Any]:
    """High enough for the season that it shows now, and for the coming one."""
    seasons = {season_to_embed(series), seasons_of(series).last()}
    height = max(_height(table_sizes(season).values() if season else [0]) for season in seasons)
    path = reverse("leagues:series_embed", args=[series.id])
    line = _line(request, path, series.name, height)
    return {"club": series.club, "line": line, "follows_seasons": True}


def _height(sizes: Iterable[int]) -> int:
    rows = (min(max(size, FEWEST_ROWS), MAX_ROWS) for size in sizes)
    page = PAGE_HEIGHT + (LEGAL_LINKS_HEIGHT if current_site().legal_pages else 0)
    return page + sum(TABLE_HEIGHT + ROW_HEIGHT * each for each in rows)


def _line(request: HttpRequest, path: str, name: str, height: int) -> str:
    return format_html(
        '<iframe src="{}" title="{}" width="100%" height="{}" frameborder="0"></iframe>',
        shared_link(request, path),
        _("Standings: %(name)s") % {"name": name},
        height,
    )
