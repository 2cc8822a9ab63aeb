"""A series' finished seasons, in as few queries for fifty as for one."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from fractions import Fraction
from hashlib import sha256
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from core.caching import get_or_compute
from leagues.models import Entry, League, PastResult, Post, Series
from leagues.selectors.divisions import tables_with_result
from leagues.selectors.seasons import seasons_of
from leagues.standings.all_time import Career, Line, all_time


class Record(NamedTuple):
    """Shared between requests, so it holds ids and no names."""

    careers: Sequence[Career]
    #: By season, for each that has finished: the members who won it.
    champions: dict[int, list[int]]
    has_divisions: bool


def record_of(series: Series) -> Record:
    """It takes one key of the cache, however many leagues the series has had."""
    seasons = list(seasons_of(series).values_list("pk", flat=True))
    editions = list(_counted_leagues(series).values_list("pk", "edition"))
    results = PastResult.objects.filter(season__series=series).order_by("pk")
    sheets = list(results.values_list("season", "member", "division", "place", "total"))

    def compute() -> Record:
        lines = _posted_lines(series)
        for season, member, division, place, total in sheets:
            lines[season].append(Line(member, division, place, total))
        finished = {season: lines[season] for season in seasons if season in lines}
        return Record(
            all_time(finished),
            {
                season: [line.player for line in table if line.is_title]
                for season, table in finished.items()
            },
            has_divisions=any(line.division > 1 for table in finished.values() for line in table),
        )

    version = sha256(repr((seasons, editions, sheets)).encode()).hexdigest()
    return get_or_compute(("series", series.pk), version=version, compute=compute)


def open_entries(series: Series, record: Record, members: Collection[int]) -> QuerySet[Entry]:
    """These members' entries in the seasons that are still to finish, oldest first."""
    entries = Entry.objects.filter(league__season__series=series, member__in=members)
    entries = entries.exclude(league__season__in=record.champions).filter(withdrawn_at=None)
    return entries.order_by("league__season")


def _counted_leagues(series: Series) -> QuerySet[League]:
    """Those in which something was played, once all of their season have posted their end."""
    leagues = League.objects.filter(season__series=series).order_by("pk")
    ended = Post.objects.filter(league=OuterRef("pk"), kind=Post.Kind.CHAMPION)
    unfinished = leagues.filter(~Exists(ended)).values("season")
    played = tables_with_result().filter(matchday__league=OuterRef("pk"))
    return leagues.filter(Exists(played)).exclude(season__in=unfinished)


def _posted_lines(series: Series) -> defaultdict[int, list[Line]]:
    """By season. Tables are read from posts, so that no league has to be counted again."""
    posts = Post.objects.filter(
        league=OuterRef("pk"), kind__in=[Post.Kind.CHAMPION, Post.Kind.CORRECTION]
    )
    leagues = _counted_leagues(series).annotate(posted=Subquery(posts.values("params")[:1]))
    members = dict(Entry.objects.filter(league__season__series=series).values_list("pk", "member"))
    lines: defaultdict[int, list[Line]] = defaultdict(list)
    for season, division, posted in leagues.values_list("season", "division", "posted"):
        lines[season] += [
            Line(members[row["entry"]], division, row["place"], _points(row))
            for row in posted["rows"]
            if row["entry"] in members
        ]
    return lines


def _points(row: dict[str, Any]) -> Fraction:
    return Fraction(row.get("exact", row["points"]))
