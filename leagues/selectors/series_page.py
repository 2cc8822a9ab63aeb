"""What a series' pages show of its seasons and players."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, QuerySet
from django.urls import reverse

from core.names import is_found, search_words
from leagues.models import Entry, League, Member, PastResult, Season, Series
from leagues.selectors.all_time import Record, open_entries
from leagues.selectors.divisions import divisions_in
from leagues.selectors.placing import played_seasons
from leagues.selectors.seasons import seasons_of
from leagues.standings.all_time import Career, Step

#: The all-time table shows this much of a path. The rest is on the player's own page.
LAST_DIVISIONS = 5


class Crowned(NamedTuple):
    season: Season
    url: str
    champions: list[Member]


class AllTimeRow(NamedTuple):
    member: Member
    career: Career
    #: The last that they have played in, with the current one. A stay of any length counts once.
    divisions: list[int]
    has_earlier: bool


class Stage(NamedTuple):
    season: Season
    url: str
    step: Step


def players_of(series: Series) -> QuerySet[Member]:
    entries = Entry.objects.filter(member=OuterRef("pk"), league__season__series=series)
    results = PastResult.objects.filter(member=OuterRef("pk"), season__series=series)
    return series.club.members.filter(Exists(entries) | Exists(results))


def current_seasons(series: Series, member: Member | None) -> dict[Season, list[League]]:
    """The one that runs and the next, or else the last. Leagues have `entrants` and `is_own`."""
    unfinished = League.objects.filter(season=OuterRef("pk")).exclude(status=League.Status.FINISHED)
    played = played_seasons(series)
    own = Entry.objects.filter(league=OuterRef("pk"), member=member, withdrawn_at=None)
    return {
        season: list(divisions_in(season).annotate(entrants=Count("entries"), is_own=Exists(own)))
        for season in played.filter(Exists(unfinished))[:2] or played.reverse()[:1]
    }


def roll_of_champions(series: Series, record: Record) -> list[Crowned]:
    """Latest first."""
    members = Member.objects.in_bulk({pk for won in record.champions.values() for pk in won})
    leagues = _league_urls(series, divisions={1})
    return [
        Crowned(
            season,
            leagues.get((season.pk, 1)) or _sheet_url(season),
            [members[pk] for pk in record.champions[season.pk] if pk in members],
        )
        for season in seasons_of(series).reverse()
        if record.champions.get(season.pk) or season.is_imported
    ]


def careers_named(series: Series, record: Record, sought: str) -> Sequence[Career]:
    words = search_words(sought)
    if not words:
        return record.careers
    names = series.club.members.values_list("pk", "name")
    found = {pk for pk, name in names if is_found(name, words)}
    return [career for career in record.careers if career.player in found]


def all_time_rows(
    series: Series, record: Record, careers: Sequence[Career], *, own: Member | None
) -> list[AllTimeRow]:
    """The rows of these careers. The viewer's own is on every page, above or below the others."""
    shown = {career.player for career in careers} | ({own.pk} if own else set())
    members = Member.objects.in_bulk(shown)
    paths = {
        career.player: [step.line.division for step in career.steps]
        for career in record.careers
        if career.player in members
    }
    entries = open_entries(series, record, paths)
    for player, division in entries.values_list("member", "league__division"):
        paths[player].append(division)
    return [
        _row(members[career.player], career, paths[career.player])
        for career in record.careers
        if career.player in members
    ]


def path_of(series: Series, career: Career) -> list[Stage]:
    """Latest first."""
    seasons = series.seasons.in_bulk()
    leagues = _league_urls(series, divisions={step.line.division for step in career.steps})
    return [
        Stage(
            seasons[step.season],
            leagues.get((step.season, step.line.division))
            or f"{_sheet_url(seasons[step.season])}#division-{step.line.division}",
            step,
        )
        for step in reversed(career.steps)
    ]


def _row(member: Member, career: Career, path: list[int]) -> AllTimeRow:
    stays = [division for division, _ in groupby(path)]
    return AllTimeRow(member, career, stays[-LAST_DIVISIONS:], len(stays) > LAST_DIVISIONS)


def _league_urls(
    series: Series, *, divisions: Collection[int]
) -> dict[tuple[int | None, int], str]:
    """By season and division."""
    leagues = League.objects.filter(season__series=series, division__in=divisions)
    return {
        (league.season_id, league.division): league.get_absolute_url()
        for league in leagues.only("season", "division")
    }


def _sheet_url(season: Season) -> str:
    return reverse("leagues:past_season", args=[season.series_id, season.pk])
