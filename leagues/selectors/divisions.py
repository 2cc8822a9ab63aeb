"""The leagues of one season, and the places that move between them."""

from typing import NamedTuple

from django.db.models import QuerySet

from games.models import Match
from leagues.models import League, Season, Table
from leagues.placing import Fate, fate
from leagues.standings import Standings


class Moves(NamedTuple):
    """The places of a table that go up, and those that go down."""

    up: tuple[int, ...] = ()
    down: tuple[int, ...] = ()


def divisions_in(season: Season) -> QuerySet[League]:
    """From the top."""
    return season.leagues.defer("plan").order_by("division")


def tables_with_result() -> QuerySet[Table]:
    return Table.objects.filter(match__status=Match.Status.FINISHED, match__was_called_off=False)


def moves_in(league: League, standings: Standings) -> Moves:
    """None before the first result, when all share the first place."""
    season = league.season
    if season is None or not standings.has_results:
        return Moves()
    divisions = season.leagues.count()
    fates = {
        row.place: fate(
            row.place,
            entrants=len(standings.rows),
            division=league.division,
            divisions=divisions,
            movers=season.movers,
        )
        for row in standings.rows
    }
    return Moves(
        up=tuple(place for place in fates if fates[place] is Fate.UP),
        down=tuple(place for place in fates if fates[place] is Fate.DOWN),
    )
