"""How far a season has got, and when the one after it would begin."""

from datetime import datetime, timedelta

from django.db.models import F, Max, QuerySet
from django.utils import timezone

from games.models import Match
from leagues.models import League, Matchday, Post, Season, Series, Table
from leagues.selectors.disputed import open_disputes
from leagues.selectors.placing import coming_seasons, played_seasons
from leagues.succession import next_name, usual_start


def last_closed_season(series: Series) -> Season | None:
    """The latest season that has started, if all its divisions are closed."""
    season = played_seasons(series).exclude(pk__in=coming_seasons(series)).last()
    if season is None or season.leagues.exclude(status=League.Status.FINISHED).exists():
        return None
    return season


def is_played(season: Season) -> bool:
    return (
        not _matchdays(season).filter(status__in=[*Matchday.AHEAD, Matchday.Status.OPEN]).exists()
    )


def is_disputed(season: Season, *, overdue_only: bool = False) -> bool:
    tables = _tables(season)
    if overdue_only:
        tables = unfinished(tables).filter(closes_at__lte=timezone.now())
    return open_disputes().filter(match__in=tables.values("match")).exists()


def unfinished(tables: QuerySet[Table]) -> QuerySet[Table]:
    return tables.filter(match__status__in=[Match.Status.WAITING, Match.Status.PLAYING])


def left_to_organisers(season: Season) -> QuerySet[Matchday]:
    """The matchdays whose time has come, and which will not open by themselves."""
    ahead = _matchdays(season).filter(status__in=Matchday.AHEAD)
    return ahead.filter(due=None, opens_at__lte=timezone.now())


def post_of_stalling(matchday: Matchday) -> Post | None:
    """The post that said it had too few players. Matchdays that share a date share that post."""
    posts = matchday.league.posts.filter(kind=Post.Kind.STALLED, at__gte=F("matchday__opens_at"))
    if matchday.league.days_apart:
        posts = posts.filter(matchday=matchday)
    unplayed = posts.exclude(matchday__status__in=Matchday.PLAYED)
    return None if matchday.in_person else unplayed.first()


def awaits_a_draw(season: Season) -> bool:
    """Whether a matchday is past its closing date, and only an organiser can open it."""
    late = left_to_organisers(season).filter(closes_at__lte=timezone.now())
    idle = late.exclude(league__matchdays__status=Matchday.Status.OPEN)
    return any(post_of_stalling(matchday) is None for matchday in idle)


def name_after(season: Season) -> str:
    """One that no season of the series has."""
    taken, name = set(season.series.seasons.values_list("name", flat=True)), season.name
    for _attempt in taken:
        if (name := next_name(name)) not in taken:
            break
    return name


def start_after(season: Season) -> datetime:
    """On the usual weekday, once the break since its last match is over, and tomorrow at best."""
    top = season.leagues.get(division=1)
    ended = _tables(season).aggregate(at=Max("match__finished_at"))["at"] or top.finished_at
    rested = timezone.localdate(ended, top.zone) + timedelta(days=season.series.days_between)
    tomorrow = timezone.localdate(timezone=top.zone) + timedelta(days=1)
    # One that was published early has the date that it should have had.
    dates = [day.planned_at or day.opens_at for day in top.matchdays.all()]
    return usual_start(dates, top.zone, earliest=max(rested, tomorrow))


def _matchdays(season: Season) -> QuerySet[Matchday]:
    return Matchday.objects.filter(league__season=season)


def _tables(season: Season) -> QuerySet[Table]:
    return Table.objects.filter(matchday__in=_matchdays(season).filter(status__in=Matchday.PLAYED))
