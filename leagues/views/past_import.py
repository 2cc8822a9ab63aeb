"""The organiser's import of a past season: send a sheet, look at its preview, confirm it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from leagues.views.shortcuts import organised_club


@require_safe
def import_season(request: HttpRequest, club_id: UUID) -> HttpResponse:
    return render(request, "leagues/past/import.html", {"club": organised_club(request, club_id)})
