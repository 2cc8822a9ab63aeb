"""What the pages of one matchday share."""

from contextlib import AbstractContextManager

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from core.shortcuts import HtmxRequest
from leagues.models import Matchday
from leagues.services.locking import as_seen


def render_page(
    request: HttpRequest, matchday: Matchday, template: str, **context: object
) -> HttpResponse:
    """Render in the league's time zone."""
    context |= {"matchday": matchday, "league": matchday.league}
    with timezone.override(matchday.league.zone):
        return render(request, f"leagues/matchdays/{template}", context)


def is_current(request: HtmxRequest, stamp: str) -> bool:
    return bool(request.htmx) and request.GET.get("seen") == stamp


def to_desk(matchday: Matchday) -> HttpResponse:
    return redirect("leagues:matchday_desk", matchday.league_id, matchday.number)


def as_shown(request: HttpRequest, matchday: Matchday) -> AbstractContextManager[None]:
    """Refuses a form whose page showed another draw."""
    return as_seen(matchday.league_id, request.POST.get("revision", ""), matchday=matchday)
