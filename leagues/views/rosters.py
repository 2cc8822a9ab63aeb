"""The organiser's roster import: send a list, look at its preview, confirm it."""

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
from leagues.forms.roster_preview import ChoicesForm, ColumnsForm, changed_ticks
from leagues.forms.rosters import FileOriginForm, RosterForm
from leagues.models import RosterImport
from leagues.rosters.choices import Choices, Reading
from leagues.rosters.fates import Fate, Line
from leagues.rosters.rows import too_large
from leagues.selectors.rosters import Preview, preview_of, reading_of, rows_of
from leagues.services.rosters import begin_import, confirm_import, tick_rows
from leagues.views.shortcuts import organised_club

# A row posts up to two fields, and Django takes 1,000.
ROWS_A_PAGE = 200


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
    roster = (
        club.roster_imports.select_related("league").filter(pk=import_id, is_season=False).first()
    )
    if roster is None:
        messages.error(request, _("This preview has expired. Please send the list again."))
        return redirect("leagues:roster", club.id)
    context = {"club": club, "league": roster.league}
    if roster.is_confirmed:
        if request.method == "POST":
            return redirect(roster)
        return render(request, "leagues/rosters/done.html", context)

    # The choices are part of the page's address, so each open preview confirms its own reading.
    origin, choices = FileOriginForm(request.GET), ChoicesForm(request.GET).choices()
    encoding = origin.cleaned_data["encoding"] if origin.is_valid() else ""
    try:
        reading = reading_of(roster, encoding=encoding, choices=choices)
    except Refused as refusal:
        messages.error(request, refusal.message)
        return redirect(roster)
    if request.method == "POST":
        return _answer(request, roster, reading, encoding, choices)

    shown = preview_of(rows_of(roster, reading), club=club, ticks=roster.ticks)
    return render(
        request,
        "leagues/rosters/preview.html",
        {
            **context,
            **_rows(shown, request.GET.get("page")),
            "origin": origin if roster.file else None,
            "columns": reading and ColumnsForm(reading=reading),
            "doubt": reading and reading.layout.doubt and reading.layout.doubt.translated(_),
            "is_guessed": reading and reading.layout.guessed,
            "is_chosen": choices or encoding or origin.errors,
        },
    )


def _answer(
    request: HttpRequest,
    roster: RosterImport,
    reading: Reading | None,
    encoding: str,
    choices: Choices,
) -> HttpResponse:
    """Every button sends the whole form, so that none of them loses a tick or a choice."""
    changes = ColumnsForm(request.POST, reading=reading).changes() if reading else {}
    if request.POST.get("encoding", encoding) != encoding:
        changes["encoding"] = request.POST["encoding"]
    ticks, page = changed_ticks(request.POST), request.POST.get("page")
    if page is None and changes:
        messages.warning(request, _("The list was read anew. Please check it before you import."))
    elif page is None:
        digest = request.POST.get("digest", "")
        with refusals_as_messages(request):
            confirm_import(
                roster=roster, digest=digest, encoding=encoding, choices=choices, ticks=ticks
            )
    tick_rows(roster=roster, ticks=ticks)
    query = request.GET.dict() | changes | ({"page": page} if page else {})
    return redirect(
        reverse("leagues:roster_preview", args=[roster.club_id, roster.id], query=query)
    )


def _rows(shown: Preview, number: str | None) -> dict[str, object]:
    labels = {
        Fate.NEW: _("new member"),
        Fate.KNOWN: _("already a member"),
        Fate.EMAIL_ADDED: _("e-mail added"),
        Fate.DUPLICATE: _("duplicate"),
        Fate.SKIPPED: _("skipped"),
    }
    page = Paginator(sorted(shown.lines, key=_urgency), ROWS_A_PAGE).get_page(number)
    return {
        "digest": shown.digest,
        "taken": sum(line.is_taken for line in shown.lines),
        "counts": {fate.value: len(shown.having(fate)) for fate in Fate},
        "page": page,
        "lines": [
            (line, labels[line.fate], line.note and line.note.translated(_)) for line in page
        ],
    }


def _urgency(line: Line) -> tuple[bool, bool]:
    """What needs a second look comes first, where a long list cannot hide it. No tick moves it."""
    return (line.overruled or line.fate) != Fate.SKIPPED, line.note is None
