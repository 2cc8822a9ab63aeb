"""A series' seasons and their tables, alike for those played here and those from a sheet."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from django.db.models import Case, QuerySet, When

from leagues.models import League, Season, Series
from leagues.selectors.cached_standings import cached_season
from leagues.standings.scores import Kind


class Finish(NamedTuple):
    member_id: int
    place: int
    points: Fraction
    #: Whether they finished a match, or had a bye.
    took_part: bool


class Division(NamedTuple):
    number: int
    #: None for an imported season.
    league: League | None
    finishes: list[Finish]

    @property
    def is_final(self) -> bool:
        return self.league is None or self.league.status == League.Status.FINISHED


def seasons_of(series: Series) -> QuerySet[Season]:
    """Oldest first. Imported seasons by their dates, then those played here as they were made."""
    return series.seasons.order_by(
        "-is_imported", Case(When(is_imported=True, then="began_on")), "pk"
    )


def divisions_of(season: Season) -> list[Division]:
    """From the top, as they stand now."""
    if not season.is_imported:
        return [_played(league) for league in season.leagues.defer("plan").order_by("division")]
    by_division = defaultdict(list)
    for result in season.past_results.all():
        finish = Finish(result.member_id, result.place, Fraction(result.total), took_part=True)
        by_division[result.division].append(finish)
    return [Division(number, None, finishes) for number, finishes in by_division.items()]


def _played(league: League) -> Division:
    rows = cached_season(league).standings.rows
    members = dict(league.entries.values_list("pk", "member"))
    finishes = [
        Finish(
            members[row.entry_id],
            row.place,
            row.points,
            took_part=any(score.kind in (Kind.PLAYED, Kind.BYE) for score in row.scores),
        )
        for row in rows
        if row.entry_id in members
    ]
    return Division(league.division, league, finishes)
