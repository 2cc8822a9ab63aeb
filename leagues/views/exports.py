"""A league as files."""

from functools import partial
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from core.shortcuts import shared_link
from leagues.exports.calendar import as_calendar, may_read_feed, subscriber
from leagues.exports.sheets import as_csv, as_xlsx
from leagues.models import League
from leagues.selectors.cached_standings import cached_season
from leagues.selectors.clubs import language_of
from leagues.views.shortcuts import visible_league

_CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@require_safe
def sheet(request: HttpRequest, league_id: UUID, suffix: str) -> HttpResponse:
    league = visible_league(request, league_id)
    standings = cached_season(league).standings
    # A program names no language, and gets commas and decimal points on a German site too.
    is_person = _is_from_browser(request)
    content = as_csv(standings, localize=is_person) if suffix == "csv" else as_xlsx(standings)
    name = f"{slugify(league.name, allow_unicode=True) or 'standings'}.{suffix}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, _CONTENT_TYPES[suffix], headers=headers)


@require_safe
@never_cache
def calendar(request: HttpRequest, league_id: UUID, key: str = "") -> HttpResponse:
    league = get_object_or_404(League.objects.select_related("club"), pk=league_id)
    if not may_read_feed(league, key):
        raise Http404
    member = subscriber(league, key)
    language = member.user.language if member else ""
    if not language and not _is_from_browser(request):
        language = language_of(league.club)
    with translation.override(language or translation.get_language()):
        feed = as_calendar(league, link=partial(shared_link, request))
    return HttpResponse(feed, content_type="text/calendar; charset=utf-8")


def _is_from_browser(request: HttpRequest) -> bool:
    """A program names no language, in a header or through a cookie."""
    return "Accept-Language" in request.headers or bool(request.COOKIES)
