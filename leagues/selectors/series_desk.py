"""What a series' organiser sees: the placing of the coming season, and what sizes would do."""

from math import ceil
from typing import NamedTuple

from django.db.models import QuerySet

from leagues.models import Club, Entry, League, Member, Season, Series
from leagues.placing import FEWEST, place_players
from leagues.selectors.placing import (
    coming_seasons,
    last_divisions,
    placing_of,
    played_seasons,
    seasons_before,
)


class Placed(NamedTuple):
    member: Member
    division: int
    #: The division that they last played in, if any.
    last: int | None
    is_moved: bool


class Outlook(NamedTuple):
    #: Not stored, if the next season is not set up yet.
    season: Season
    #: The top division of that season, or else of the latest.
    league: League
    rows: list[Placed]
    divisions: int
    is_first: bool
    is_provisional: bool


def outlook_of(series: Series) -> Outlook | None:
    """The coming season's placing, or the one that it would get now. None if all is imported."""
    latest = played_seasons(series).last()
    if latest is None:
        return None
    season = coming_seasons(series).first()
    league = (season or latest).leagues.get(division=1)
    season = season or Season(series=series, division_size=latest.division_size)
    earlier = seasons_before(season)
    divisions = placing_of(season, terms=league)
    if season.pk:
        divisions = _as_stored(season, divisions)
    entries = {entry.member_id: entry for entry in series.entries.select_related("member")}
    last = last_divisions(earlier)
    rows = [
        Placed(
            entry.member,
            number,
            last.get(member),
            is_moved=bool(season.pk) and entry.moved_in_id == season.pk,
        )
        for number, members in enumerate(divisions, start=1)
        for member in members
        if (entry := entries.get(member))
    ]
    unfinished = League.objects.filter(season__in=earlier[-1:]).exclude(
        status=League.Status.FINISHED
    )
    return Outlook(
        season,
        league,
        rows,
        len(divisions),
        is_first=not earlier,
        is_provisional=unfinished.exists(),
    )


def sizes_for(entrants: int) -> dict[int, int]:
    """For two to four divisions, the players in a division that split this many most evenly.

    >>> sizes_for(10)
    {2: 5, 3: 3}
    """
    sizes = {}
    for count in range(2, min(4, entrants // FEWEST) + 1):
        for size in entrants // count, ceil(entrants / count):
            divisions = place_players(
                tables=[], entrants=range(entrants), sat_out={}, movers=0, size=size
            )
            if len(divisions) == count:
                sizes[count] = size
    return sizes


def series_to_continue(club: Club) -> QuerySet[Series]:
    """Those that have only imported seasons."""
    return club.series.exclude(seasons__is_imported=False)


def _as_stored(season: Season, placing: list[list[int]]) -> list[list[int]]:
    """The divisions as their leagues have them, in the order of the placing."""
    turns = {member: turn for members in placing for turn, member in enumerate(members)}
    divisions: list[list[int]] = [[] for _number in range(season.leagues.count())]
    entries = Entry.objects.filter(league__season=season).values_list("member", "league__division")
    for member, number in sorted(entries, key=lambda entry: turns.get(entry[0], 0)):
        divisions[number - 1].append(member)
    return divisions
