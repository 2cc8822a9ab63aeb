"""Making a league a series, its settings, and the season that follows."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import Conflict, LimitReached
from leagues import limits
from leagues.models import League, Season, Series, SeriesEntry
from leagues.selectors.absentees import absentees_of
from leagues.selectors.placing import coming_seasons, played_seasons, season_after
from leagues.services.divisions import add_division, place_anew
from leagues.services.draws import TooFewEntrants
from leagues.services.locking import locked_league, locked_series, locked_series_of


def make_series(*, league: League, continuing: Series | None = None) -> Season:
    """The league's season. If it has none, it and the leagues before and after it become a series.

    That is a new one, or else `continuing`, which must have only imported seasons.
    """
    with locked_series_of(league) as series:
        if series is None:
            chain = _chain_of(League.objects.get(pk=league.pk))
            _adopt(chain, continuing or _new_series(chain[0]))
        return Season.objects.get(leagues=league.pk)


def split_league(
    *, league: League, division_size: int | None, movers: int, continuing: Series | None = None
) -> Series:
    with locked_series_of(league):
        if League.objects.get(pk=league.pk).status != League.Status.PLANNED:
            raise Conflict(_("The league has started, so its terms are fixed."))
        series = make_series(league=league, continuing=continuing).series
        change_divisions(series=series, division_size=division_size, movers=movers)
        return series


def follow_season(*, season: Season, name: str, first_at: datetime) -> Season:
    """The season after this one, with the same terms. However often it is asked for, there is one.

    Raises `TooFewEntrants` unless enough are entered for a match.
    """
    with locked_series(season.series_id) as series:
        absentees_of(series).delete()
        fewest = season.leagues.get(division=1).rules.PLAYERS[0]
        if season_after(season) is None and series.entries.count() < fewest:
            raise TooFewEntrants(
                _("The next season needs at least %(fewest)s entrants.") % {"fewest": fewest}
            )
        return plan_season(after=season, name=name, first_at=first_at)


def plan_season(*, after: Season, name: str, first_at: datetime) -> Season:
    """`follow_season` for an organiser, who can still enter people."""
    with locked_series(after.series_id) as series:
        if following := season_after(after):
            return following
        _check_room(series, 1)
        after = series.seasons.get(pk=after.pk)
        top = after.leagues.get(division=1)
        season = series.seasons.create(
            name=name,
            began_on=first_at.astimezone(top.zone).date(),
            movers=after.movers_to_come,
            division_size=after.division_size,
        )
        add_division(season, number=1, like=top, first_at=first_at)
        place_anew(series=series)
        series.due = timezone.now()
        return season


def change_series(*, series: Series, name: str, is_unattended: bool, days_between: int) -> None:
    with locked_series(series.id) as series:
        series.name, series.is_unattended, series.days_between = name, is_unattended, days_between
        series.due = timezone.now()


def change_divisions(*, series: Series, division_size: int | None, movers: int) -> None:
    """For the seasons that have not started. One that has keeps the terms that it began with."""
    with locked_series(series.id) as series:
        coming = coming_seasons(series)
        if not coming.update(division_size=division_size, movers=movers, next_movers=None):
            latest = Season.objects.filter(pk__in=played_seasons(series).reverse().values("pk")[:1])
            latest.update(division_size=division_size, next_movers=movers)
        for league in League.objects.filter(season__in=coming).order_by("pk"):
            with locked_league(league.id):
                pass  # Its pages mark the places that go up and down.
        place_anew(series=series)
        series.due = timezone.now()


def delete_season(*, season: Season) -> None:
    """With all its divisions. Seasons stop following by themselves, or it would come straight back.

    A series that has no season left goes too.
    """
    with locked_series(season.series_id) as series:
        leagues = season.leagues.select_for_update().order_by("pk")
        is_planned = all(league.status == League.Status.PLANNED for league in leagues)
        if not (is_planned and coming_seasons(series).filter(pk=season.pk).exists()):
            raise Conflict(_("A league that has started is kept. You can close its season."))
        season.leagues.all().delete()
        season.delete()
        series.is_unattended = False
        if not played_seasons(series).exists():
            series.entries.all().delete()
        place_anew(series=series)
        if not series.seasons.exists():
            series.delete()


def _chain_of(league: League) -> list[League]:
    """Oldest first. Before there were series, Next season only set `previous`."""
    chain = [league]
    while earlier := chain[0].previous:
        chain.insert(0, earlier)
    while later := League.objects.filter(previous=chain[-1]).first():
        chain.append(later)
    return chain


def _new_series(league: League) -> Series:
    if league.club.series.count() >= limits.MAX_SERIES:
        raise LimitReached(
            _("A club can have at most %(limit)s series.") % {"limit": limits.MAX_SERIES}
        )
    return league.club.series.create(name=league.name)


def _adopt(chain: list[League], series: Series) -> None:
    """Each league becomes a season, and the entrants of the last are the series'."""
    with locked_series(series.id) as series:
        if series.club_id != chain[0].club_id or played_seasons(series).exists():
            raise Conflict(_("Another league already continues %(series)s.") % {"series": series})
        _check_room(series, len(chain))
        for league in chain:
            began_on = league.first_at.astimezone(league.zone).date()
            with locked_league(league.id) as locked:
                locked.season = series.seasons.create(name=league.name, began_on=began_on)
        staying = chain[-1].entries.filter(withdrawn_at=None, member__left_at=None).order_by("pk")
        SeriesEntry.objects.bulk_create(
            (SeriesEntry(series=series, member_id=entry.member_id) for entry in staying),
            ignore_conflicts=True,
        )


def _check_room(series: Series, more: int) -> None:
    if series.seasons.count() + more > limits.MAX_SEASONS:
        raise LimitReached(
            _("A series can have at most %(limit)s seasons.") % {"limit": limits.MAX_SEASONS}
        )
