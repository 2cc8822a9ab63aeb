"""A league's table for its readers, worked out once for each state of the league.

Whatever writes, or judges what is written, uses `leagues.selectors.standings` instead.
"""

from dataclasses import dataclass
from hashlib import sha256
from uuid import UUID

from django.db.models import Subquery

from core.caching import get_or_compute
from leagues.models import League, ResultNotice
from leagues.selectors.standings import season_of
from leagues.standings import Day, Season, Standings, rank
from leagues.standings.history import places_over_time


@dataclass(frozen=True)
class CachedSeason:
    league_id: UUID
    #: Names this state of this league, and never another.
    version: str
    season: Season
    standings: Standings

    def history(self) -> list[tuple[Day, dict[int, int]]]:
        return get_or_compute(
            ("history", self.league_id),
            version=self.version,
            compute=lambda: places_over_time(self.season),
        )


def cached_season(league: League) -> CachedSeason:
    version = _version(league)

    def compute() -> CachedSeason:
        season = season_of(League.objects.defer("plan").get(pk=league.pk))
        return CachedSeason(league.pk, version, season, rank(season))

    return get_or_compute(("season", league.pk), version=version, compute=compute)


def _version(league: League) -> str:
    """A result is stored with a notice, and taking the notice brings a new edition.

    Both are read in one query, or a notice could be taken between the two.
    """
    rows = League.objects.filter(pk=league.pk).values("edition")
    notices = ResultNotice.objects.filter(match__league_table__matchday__league=league)
    waiting = notices.annotate(edition=Subquery(rows)).values_list("edition", "due")
    marks = rows.order_by().values_list("edition", "created_at").union(waiting, all=True)
    return f"{league.pk}:{sha256(repr(sorted(marks)).encode()).hexdigest()}"
