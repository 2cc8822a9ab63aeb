"""Paper: printing the seating and the score sheets, and typing the scores in."""

from collections.abc import Iterator
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from core.refusals import Refused
from leagues.forms.score_sheet import ScoreSheetForm
from leagues.models import Matchday, Table
from leagues.selectors.matchdays import TableRow, board_of
from leagues.services import tables
from leagues.views.matchday_pages import render_page, to_desk
from leagues.views.shortcuts import organised_matchday


@require_safe
def seating(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    return _printout(request, organised_matchday(request, league_id, number), "seating.html")


@require_safe
def sheets(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    return _printout(request, organised_matchday(request, league_id, number), "sheets.html")


def _printout(request: HttpRequest, matchday: Matchday, template: str) -> HttpResponse:
    if matchday.status not in Matchday.PLAYED:
        messages.error(request, _("Publish the draw before you print it."))
        return to_desk(matchday)
    rounds = range(1, matchday.league.agreed_rounds + 1)
    return render_page(request, matchday, template, board=board_of(matchday), rounds=rounds)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def scores(request: HttpRequest, league_id: UUID, number: int, table_id: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    row = next((row for row in board_of(matchday).on_paper if row.table.pk == table_id), None)
    if row is None or row.table.match is None or matchday.status not in Matchday.PLAYED:
        raise Http404
    table, version = row.table, str(row.table.match.log_length)
    form = ScoreSheetForm(
        request.POST if request.method == "POST" else None,
        names=[seat.player.label for seat in row.seats],
        rounds=row.table.match.agreed_rounds,
        sheet=row.sheet,
    )
    warnings = []
    if form.is_valid():
        is_outdated = request.POST.get("version") != version and row.sheet not in ([], form.sheet)
        if is_outdated:
            warnings.append(
                _("Other scores were saved since you opened this. Save again to replace them.")
            )
        try:
            if is_outdated or request.POST.get("warned_of") != str(form.sheet):
                warnings += _consequences(row, form.sheet)
            if not warnings:
                tables.enter_scores(table=table, rounds=form.sheet)
                return _on_to_the_next(request, matchday, table)
        except Refused as refusal:
            form.add_error(None, refusal.message)
    context = {"table": table, "form": form, "version": version, "warnings": warnings}
    return render_page(request, matchday, "scores.html", **context)


def _consequences(row: TableRow, sheet: list[list[int]]) -> Iterator[str]:
    """What saving would do that the organiser may not intend."""
    if len(sheet) < len(row.sheet):
        yield _("This removes the saved scores from round %(number)s on.") % {
            "number": len(sheet) + 1
        }
        if not row.table.is_unfinished and sheet:
            yield _("The match stays over, and the remaining rounds become its result.")
        elif not row.table.is_unfinished:
            yield _("The match stays over, and has no result until you enter scores again.")
    if champions := tables.new_champions(table=row.table, rounds=sheet):
        yield ngettext(
            "This changes the champion, and the entrants are told. The title goes to %(names)s.",
            "This changes the champion, and the entrants are told. %(names)s share the title.",
            len(champions),
        ) % {"names": get_text_list(list(champions), _("and"))}


def _on_to_the_next(request: HttpRequest, matchday: Matchday, table: Table) -> HttpResponse:
    saved = _("The scores of table %(number)s are saved.") % {"number": table.number}
    messages.success(request, saved)
    following = board_of(matchday).next_to_score(after=table)
    if following is None:
        return to_desk(matchday)
    return redirect("leagues:scores", matchday.league_id, matchday.number, following.pk)
