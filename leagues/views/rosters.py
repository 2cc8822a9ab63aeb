"""The organiser's roster import: send a list, look at its preview, confirm it."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from core.refusals import Refused
from core.shortcuts import refusals_as_messages
from leagues.forms.rosters import FileOriginForm, RosterForm
from leagues.models import RosterImport
from leagues.rosters.fates import Fate
from leagues.rosters.rows import too_large
from leagues.selectors.rosters import preview_of, rows_of
from leagues.services.rosters import begin_import, confirm_import
from leagues.views.shortcuts import organised_club


@require_http_methods(["GET", "HEAD", "POST"])
def roster(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = organised_club(request, club_id)
    form = RosterForm(club=club, initial={"league": request.GET.get("league")})
    if request.method == "POST":
        form = RosterForm(request.POST, request.FILES, club=club)
        if form.is_valid():
            sent = form.cleaned_data
            try:
                begun = begin_import(
                    club=club, data=sent["data"], league=sent["league"], encoding=sent["encoding"]
                )
                return redirect(begun)
            except Refused as refusal:
                form.add_error(None, refusal.message)
    elif "too-large" in request.GET:  # ops.server.request_size has turned the upload away.
        messages.error(request, too_large().translated(_))
    return render(request, "leagues/rosters/roster.html", {"club": club, "form": form})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: HttpRequest, club_id: UUID, import_id: UUID) -> HttpResponse:
    club = organised_club(request, club_id)
    roster = RosterImport.objects.select_related("league").filter(club=club, pk=import_id).first()
    if roster is None:
        messages.error(request, _("This preview has expired. Please send the list again."))
        return redirect("leagues:roster", club.id)
    # The choice is part of the page's address, so each open preview confirms its own reading.
    origin = FileOriginForm(request.GET)
    encoding = origin.cleaned_data["encoding"] if origin.is_valid() else None
    if request.method == "POST":
        with refusals_as_messages(request):
            confirm_import(roster=roster, digest=request.POST.get("digest", ""), encoding=encoding)
        return redirect(request.get_full_path())
    context: dict[str, object] = {"club": club, "league": roster.league}
    if roster.is_confirmed:
        return render(request, "leagues/rosters/done.html", context)

    try:
        shown = preview_of(rows_of(roster, encoding=encoding), club=club)
    except Refused as refusal:
        messages.error(request, refusal.message)
        return redirect(roster)
    labels = {
        Fate.NEW: _("new member"),
        Fate.KNOWN: _("already a member"),
        Fate.EMAIL_ADDED: _("e-mail added"),
        Fate.DUPLICATE: _("duplicate"),
        Fate.SKIPPED: _("skipped"),
    }
    # What needs a second look comes first, where a long list cannot hide it.
    lines = sorted(shown.lines, key=lambda line: (line.fate != Fate.SKIPPED, line.note is None))
    context |= {
        "origin": origin if roster.file else None,
        "digest": shown.digest,
        "taken": sum(line.is_taken for line in lines),
        "counts": {fate.value: len(shown.having(fate)) for fate in Fate},
        "lines": [
            (line, labels[line.fate], line.note and line.note.translated(_)) for line in lines
        ],
    }
    return render(request, "leagues/rosters/preview.html", context)
