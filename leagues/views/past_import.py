"""The organiser's import of a past season: send a sheet, look at its preview, confirm it."""

from collections import Counter
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from core.refusals import Refused
from core.shortcuts import refusals_as_messages
from leagues.forms.past_import import ImportSeasonForm
from leagues.forms.past_preview import PreviewForm
from leagues.forms.roster_preview import row_label
from leagues.models import RosterImport, Season
from leagues.rosters.rows import HEAD_ROWS, too_large
from leagues.selectors.past_names import Line
from leagues.selectors.past_preview import preview_of
from leagues.services.past_seasons import answer, begin_season_import, confirm_season
from leagues.views.shortcuts import organised_club

# Each has a list of members to choose from.
ROWS_A_PAGE = 50


@require_http_methods(["GET", "HEAD", "POST"])
def import_season(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = organised_club(request, club_id)
    form = ImportSeasonForm(club=club, initial=request.GET.dict())
    if request.method == "POST":
        form = ImportSeasonForm(request.POST, request.FILES, club=club)
        if form.is_valid():
            sent = form.cleaned_data
            try:
                begun = begin_season_import(
                    club=club,
                    data=sent["data"],
                    series=sent["series"],
                    series_name=sent["series_name"],
                    file_name=sent["file"].name if sent["file"] else "",
                    encoding=sent["encoding"],
                )
                return redirect(begun)
            except Refused as refusal:
                form.add_error(None, refusal.message)
    elif "too-large" in request.GET:  # ops.server.request_size has turned the upload away.
        messages.error(request, too_large().translated(_))
    return render(request, "leagues/past/import.html", {"club": club, "form": form})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def season_preview(request: HttpRequest, club_id: UUID, import_id: UUID) -> HttpResponse:
    club = organised_club(request, club_id)
    sent = club.roster_imports.filter(pk=import_id, is_season=True).first()
    if sent is None:
        messages.error(request, _("This preview has expired. Please send the list again."))
        return redirect("leagues:import_season", club.id)
    if sent.season:
        return _show(sent.season)
    preview = preview_of(sent)
    lines = sorted(preview.lines, key=_urgency)
    page = Paginator(lines, ROWS_A_PAGE).get_page(request.GET.get("page"))
    form = PreviewForm(request.POST or None, sent=sent, preview=preview, lines=page)
    if form.is_valid():
        return _act(request, sent, form)
    said = [str(message) for message in messages.get_messages(request)]
    context = {
        "club": club,
        "sent": sent,
        "preview": preview,
        "obstacle": (obstacle := preview.obstacle) not in said and obstacle,
        "form": form,
        "page": page,
        "counts": Counter("known" if line.member_id else line.answer for line in preview.lines),
        "skipped": [row_label(row) for row in preview.reading.skipped[:HEAD_ROWS]],
    }
    return render(request, "leagues/past/preview.html", context)


def _act(request: HttpRequest, sent: RosterImport, form: PreviewForm) -> HttpResponse:
    """Every button sends the whole form, so that none of them loses an answer."""
    answers, page = form.answers(), request.POST.get("page")
    if page is None and form.rereads():
        messages.warning(request, _("The list was read anew. Please check it before you import."))
    elif page is None:
        with refusals_as_messages(request):
            digest = request.POST.get("digest", "")
            season = confirm_season(sent=sent, digest=digest, answers=answers)
            messages.success(request, _("The season is imported."))
            return _show(season)
    with refusals_as_messages(request):
        answer(sent=sent, answers=answers)
    query = {"page": page} if page else {}
    return redirect(reverse("leagues:season_preview", args=[sent.club_id, sent.id], query=query))


def _show(season: Season) -> HttpResponse:
    return redirect("leagues:past_season", season.series_id, season.id)


def _urgency(line: Line) -> tuple[bool, bool]:
    """What needs a second look comes first. No answer about a row moves it."""
    return bool(line.suggestion) and not line.result.fault, not line.result.notes
