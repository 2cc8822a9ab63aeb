"""A league's page, and the other views of its table."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from core.names import is_found, search_words
from core.shortcuts import HtmxRequest
from leagues.exports.calendar import feed_path
from leagues.models import League, Matchday, Member
from leagues.selectors.cached_standings import cached_season
from leagues.selectors.divisions import moves_in
from leagues.standings.chart import draw_chart
from leagues.views.shortcuts import own_member, visible_league

ROWS_A_PAGE = 50
ROWS_A_SCREEN = 10


@require_safe
@vary_on_headers("HX-Request")
def league(request: HtmxRequest, league_id: UUID) -> HttpResponse:
    league = visible_league(request, league_id)
    if _is_current(request, league):
        return HttpResponse(status=204)
    cached = cached_season(league)
    standings = cached.standings
    member = own_member(request, league.club)
    own_entry = _entry_id(league, member)
    sought = request.GET.get("name", "").strip()
    words = search_words(sought)
    found = [row for row in standings.rows if is_found(row.name, words)]
    page = Paginator(found, ROWS_A_PAGE).get_page(request.GET.get("page"))
    # The viewer's own row is on every page, above or below the others.
    shown = {own_entry, *(row.entry_id for row in page)}
    matchdays = list(league.matchdays.all())
    ahead = [matchday for matchday in matchdays if matchday.is_ahead]
    context = {
        "standings": standings,
        "version": cached.version,
        "moves": moves_in(league, standings),
        "page": page,
        "rows": [row for row in standings.rows if row.entry_id in shown],
        "own_entry": own_entry,
        "sought": sought,
        "is_long": len(standings.rows) > ROWS_A_PAGE,
        "matchdays": matchdays,
        "open_matchdays": [day for day in matchdays if day.status == Matchday.Status.OPEN],
        "next_matchday": min(ahead, key=lambda matchday: matchday.opens_at, default=None),
        "feed_path": feed_path(league, member),
    }
    return _render_live(request, "leagues/standings/league.html", league, context)


@require_safe
@vary_on_headers("HX-Request")
def projector(request: HtmxRequest, league_id: UUID) -> HttpResponse:
    """A screenful at a time. With `turn`, it answers with the page after the one that is named."""
    league = visible_league(request, league_id)
    turn = "turn" in request.GET
    if not turn and _is_current(request, league):
        return HttpResponse(status=204)
    standings = cached_season(league).standings
    pages = Paginator(standings.rows, ROWS_A_SCREEN)
    page = pages.get_page(request.GET.get("page"))
    if turn:
        page = pages.page(page.number % pages.num_pages + 1)
    context = {"standings": standings, "moves": moves_in(league, standings), "page": page}
    return _render_live(request, "leagues/standings/projector.html", league, context)


@require_safe
def breakdown(request: HttpRequest, league_id: UUID, entry_id: int) -> HttpResponse:
    """Where each figure in one entrant's row came from."""
    league = visible_league(request, league_id)
    standings = cached_season(league).standings
    rows = {row.entry_id: row for row in standings.rows}
    if entry_id not in rows:
        raise Http404
    row = rows[entry_id]
    lines = [
        {
            "score": score,
            "adds": [
                None if total is None else row.adds(score, tie_break)
                for tie_break, total in row.tie_breaks.items()
            ],
            "seats": [
                (seat, rows[seat.entry_id]) for seat in (score.table.seats if score.table else ())
            ],
        }
        for score in row.scores
    ]
    context = {
        "league": league,
        "standings": standings,
        "row": row,
        "lines": lines,
        "lowest": min(0, *(other.points for other in standings.rows)),
    }
    return render(request, "leagues/standings/breakdown.html", context)


@require_safe
def chart(request: HttpRequest, league_id: UUID, entry_id: int | None = None) -> HttpResponse:
    league = visible_league(request, league_id)
    chosen = entry_id or _entry_id(league, own_member(request, league.club))
    cached = cached_season(league)
    rows, history = cached.standings.rows, cached.history()
    context = {
        "league": league,
        "chart": draw_chart(rows, history, chosen=chosen) if history else None,
        "chosen": chosen,
        "entrants": len(rows),
    }
    return render(request, "leagues/standings/chart.html", context)


def _entry_id(league: League, member: Member | None) -> int | None:
    entries = league.entries.filter(member=member).values_list("pk", flat=True)
    return entries.first() if member else None


def _is_current(request: HtmxRequest, league: League) -> bool:
    return bool(request.htmx) and request.GET.get("seen") == str(league.revision)


def _render_live(
    request: HtmxRequest, template: str, league: League, context: dict[str, Any]
) -> HttpResponse:
    return render(
        request, f"{template}#live" if request.htmx else template, {"league": league, **context}
    )
