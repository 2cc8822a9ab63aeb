"""Who has missed a whole season, and so drops out of a series."""

from django.db.models import Q, QuerySet

from games.models import Move
from leagues.models import Attendance, League, Matchday, Post, Series, SeriesEntry
from leagues.selectors.placing import played_seasons
from leagues.selectors.seasons import divisions_of


def absentees_of(series: Series) -> QuerySet[SeriesEntry]:
    """Those who were entered before the last closed season began, and missed all of it."""
    season = played_seasons(series).filter(leagues__status=League.Status.FINISHED).last()
    missed = Q(pk__in=[])
    for _number, league, finishes in divisions_of(season) if season else []:
        absent = {finish.member_id for finish in finishes if not finish.took_part}
        if not (absent and league and league.status == League.Status.FINISHED):
            continue
        # Nobody misses what the organiser called off.
        held = Q(status=Matchday.Status.COMPLETE) | Q(posts__kind=Post.Kind.STALLED)
        if first := league.matchdays.filter(held).order_by("opens_at").first():
            missed |= Q(member__in=absent - _came(league, absent), entered_at__lte=first.opens_at)
    return series.entries.filter(missed)


def _came(league: League, members: set[int]) -> set[int]:
    """Those who turned up but finished no match. By correspondence, only a move shows that."""
    rows = Attendance.objects.filter(
        entry__league=league, entry__member__in=members, status=Attendance.Status.PRESENT
    )
    if league.is_slow:
        rows = rows.filter(Q(matchday__in_person=True) | Q(seat__moves__source=Move.Source.PLAYER))
    return set(rows.values_list("entry__member", flat=True))
