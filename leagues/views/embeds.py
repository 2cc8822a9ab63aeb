"""A public club's tables, for a frame on another website. See also `leagues.middleware`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import UUID

from csp.constants import NONE, SELF
from csp.decorators import csp
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from leagues.models import League, Series
from leagues.selectors.embeds import league_table, season_tables, season_to_embed

View = Callable[..., HttpResponseBase]

CACHE_SECONDS = 60
#: It names no frame-ancestors. Even `*` would refuse a page that is tried out from a file.
POLICY = {
    "default-src": [NONE],
    "style-src": [SELF],
    "img-src": [SELF],
    "base-uri": [NONE],
    "form-action": [NONE],
}


def _framed(view: View) -> View:
    cached = cache_control(public=True, max_age=CACHE_SECONDS)
    return require_safe(xframe_options_exempt(csp(POLICY)(cached(view))))


@_framed
def league(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = League.objects.filter(pk=league_id, club__is_public=True).defer("plan").first()
    if league is None:
        return _render(request, {}, status=404)
    return _render(request, {"subject": league, "tables": [league_table(league)]})


@_framed
def series(request: HttpRequest, series_id: UUID) -> HttpResponse:
    series = Series.objects.filter(pk=series_id, club__is_public=True).first()
    if series is None:
        return _render(request, {}, status=404)
    try:
        division = int(request.GET["division"]) if "division" in request.GET else None
    except ValueError:
        season = None
    else:
        season = season_to_embed(series, division=division)
    if season is None:
        return _render(request, {"subject": series}, status=404)
    tables = season_tables(season, division=division)
    names_divisions = division is not None or len(tables) > 1
    context = {"season": season, "tables": tables, "names_divisions": names_divisions}
    return _render(request, {"subject": series, **context})


def _render(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    """In the language that the address names, or else in the browser's."""
    with suppress(LookupError):
        translation.activate(translation.get_supported_language_variant(request.GET["lang"]))
    return render(request, "leagues/standings/embed.html", context, status=status)
