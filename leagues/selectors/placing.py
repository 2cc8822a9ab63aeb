"""Who is due in which division of a season that has not started."""

from collections.abc import Mapping, Sequence
from math import ceil

from django.db.models import QuerySet

from leagues import limits
from leagues.models import Entry, League, Member, PastResult, Season, Series
from leagues.placing import Finisher, place_players
from leagues.selectors.rankings import ratings_for_pairing
from leagues.selectors.seasons import divisions_of, seasons_of

_STARTED = [League.Status.RUNNING, League.Status.FINISHED]


def played_seasons(series: Series) -> QuerySet[Season]:
    """Those that have leagues, each after the one that it follows."""
    return series.seasons.filter(is_imported=False).order_by("pk")


def coming_seasons(series: Series) -> QuerySet[Season]:
    """Those after the last in which a division has started."""
    seasons = played_seasons(series)
    started = seasons.filter(leagues__status__in=_STARTED).last()
    return seasons.filter(pk__gt=started.pk) if started else seasons


def is_coming(league: League) -> bool:
    """Whether it is a division whose entrants are still placed by its series."""
    season = Season.objects.filter(leagues=league.pk).first()
    return season is not None and coming_seasons(season.series).filter(pk=season.pk).exists()


def seasons_before(season: Season) -> list[Season]:
    """Oldest first. A season that is not stored yet comes after all."""
    imported = seasons_of(season.series).filter(is_imported=True)
    played = played_seasons(season.series)
    return [*imported, *(played.filter(pk__lt=season.pk) if season.pk else played)]


def season_after(season: Season) -> Season | None:
    return played_seasons(season.series).filter(pk__gt=season.pk).first()


def league_after(league: League) -> League | None:
    """The next season's league for the same division, or else for the lowest."""
    if league.season is None:
        return League.objects.filter(previous=league).first()
    following = season_after(league.season)
    return division_nearest(following, league.division) if following else None


def division_nearest(season: Season, number: int) -> League:
    return season.leagues.filter(division__lte=number).latest("division")


def division_for_late_entry(season: Season, member: Member) -> League:
    """The one that they were in; else one below their last; else the lowest."""
    if own := season.leagues.filter(entries__member=member).first():
        return own
    last = last_divisions(seasons_before(season)).get(member.pk, limits.MAX_DIVISIONS)
    return division_nearest(season, last + 1)


def last_divisions(seasons: Sequence[Season]) -> dict[int, int]:
    """For each member who was in any of these seasons, their division in the latest."""
    played = Entry.objects.filter(league__season__in=seasons)
    imported = PastResult.objects.filter(season__in=seasons)
    rows = [
        *played.values_list("league__season", "member", "league__division"),
        *imported.values_list("season", "member", "division"),
    ]
    turns = {season.pk: turn for turn, season in enumerate(seasons)}
    rows.sort(key=lambda row: turns[row[0]])
    return {member: division for _season, member, division in rows}


def placing_of(season: Season, *, terms: League) -> list[list[int]]:
    """The members of each division, from the top: by the rules, then by the organiser's moves."""
    moves = dict(season.moves.values_list("member", "moved_to")) if season.pk else {}
    divisions = _with_moves(placing_by_the_rules(season, terms=terms), moves)
    playable: list[list[int]] = [[]]
    fewest = terms.rules.PLAYERS[0]
    for members in divisions:
        is_room = len(playable) < limits.MAX_DIVISIONS
        if is_room and min(len(playable[-1]), len(members)) >= fewest:
            playable.append([])
        playable[-1] += members
    return playable


def placing_by_the_rules(season: Season, *, terms: League) -> list[list[int]]:
    """With no season before it, the highest ratings play at the top."""
    entries = season.series.entries.order_by("entered_at", "pk")
    users = dict(entries.values_list("member", "member__user"))
    entrants, earlier = list(users), seasons_before(season)
    if not earlier:
        ratings = ratings_for_pairing(terms.game, users.values())
        entrants.sort(key=lambda member: -ratings[users[member]])
    tables, sat_out = _past(earlier)
    size = season.division_size
    # A sheet does not say how many were to move, so the terms of the season after it do.
    movers = earlier[-1].movers if earlier and not earlier[-1].is_imported else season.movers
    return place_players(
        tables=tables,
        entrants=entrants,
        sat_out=sat_out,
        movers=movers,
        size=size and max(size, ceil(len(entrants) / limits.MAX_DIVISIONS)),
    )


def _past(earlier: Sequence[Season]) -> tuple[list[list[Finisher]], dict[int, int]]:
    """The last season's tables, and the divisions of those who are in none of them."""
    tables, sat_out = [], last_divisions(earlier[:-1])
    divisions = divisions_of(earlier[-1]) if earlier else []
    for number, (_number, _league, finishes) in enumerate(divisions, start=1):
        if any(finish.took_part for finish in finishes):
            tables.append([Finisher(finish.member_id, finish.place) for finish in finishes])
            continue
        # Without a result all share first place, and have earned nothing. They are due where they
        # are: above the bottom as if back from the division above, and at the bottom as newcomers.
        tables.append([])
        for finish in finishes:
            sat_out[finish.member_id] = number - 1
            if number == len(divisions):
                del sat_out[finish.member_id]
    return tables, sat_out


def _with_moves(divisions: Sequence[Sequence[int]], moves: Mapping[int, int]) -> list[list[int]]:
    moved: list[list[int]] = [[] for _members in divisions]
    for number, members in enumerate(divisions, start=1):
        for member in members:
            moved[min(moves.get(member, number), len(moved)) - 1].append(member)
    return moved
