"""The tables that other websites show."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q

from leagues.models import League, PastResult, Season, Series
from leagues.selectors.cached_standings import cached_season
from leagues.selectors.divisions import Moves, divisions_in, moves_in, tables_with_result
from leagues.selectors.seasons import seasons_of
from leagues.standings import Row

#: Of each table. The rest is behind the link to the full page.
MAX_ROWS = 50


class Embedded(NamedTuple):
    division: int
    rows: Sequence[Row]
    has_results: bool = True
    is_provisional: bool = False
    moves: Moves = Moves()

    @property
    def shown(self) -> Sequence[Row]:
        return self.rows[:MAX_ROWS]

    @property
    def left_out(self) -> int:
        return len(self.rows[MAX_ROWS:])


def league_table(league: League) -> Embedded:
    standings = cached_season(league).standings
    return Embedded(
        league.division,
        standings.rows,
        has_results=standings.has_results,
        is_provisional=standings.has_results and standings.is_provisional,
        moves=moves_in(league, standings),
    )


def season_to_embed(series: Series, *, division: int | None = None) -> Season | None:
    """The latest with a result, or else the coming one. It has that division, if one is named."""
    results = tables_with_result().filter(matchday__league__season=OuterRef("pk"))
    seasons = seasons_of(series)
    for season in seasons.filter(Q(is_imported=True) | Exists(results)).last(), seasons.last():
        if season and (division is None or division in table_sizes(season)):
            return season
    return None


def season_tables(season: Season, *, division: int | None = None) -> list[Embedded]:
    """From the top."""
    chosen = Q() if division is None else Q(division=division)
    if not season.is_imported:
        return [league_table(league) for league in divisions_in(season).filter(chosen)]
    results = season.past_results.filter(chosen).select_related("member")
    return [
        Embedded(number, _past_rows(list(table)))
        for number, table in groupby(results, attrgetter("division"))
    ]


def table_sizes(season: Season) -> dict[int, int]:
    """The number of rows, by division."""
    if season.is_imported:
        return dict(season.past_results.order_by().values_list("division").annotate(Count("pk")))
    return dict(season.leagues.order_by().values_list("division").annotate(Count("entries")))


def _past_rows(results: Sequence[PastResult]) -> list[Row]:
    holders = Counter(result.place for result in results)
    return [
        Row(
            entry_id=result.pk,
            name=result.member.label,
            withdrawn=False,
            player=None,
            points=Fraction(result.total),
            scores=(),
            final_place=None,
            place=result.place,
            shares_place=holders[result.place] > 1,
        )
        for result in results
    ]
