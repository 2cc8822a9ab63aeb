"""Carrying a series from one season to the next, as far as nobody has to decide anything."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from core.refusals import LimitReached
from leagues.models import League, Matchday, Post, Season, Series, Table
from leagues.schedule import days_later
from leagues.selectors import unattended
from leagues.selectors.placing import coming_seasons, played_seasons
from leagues.services.dates import cancel_matchday, move_and_tell
from leagues.services.divisions import place_anew
from leagues.services.draws import TooFewEntrants
from leagues.services.leagues import close_season
from leagues.services.locking import locked_league, locked_series
from leagues.services.movements import post_movements
from leagues.services.overdue import grace_left
from leagues.services.results import recount
from leagues.services.seasons import follow_season

#: Results, posts, disputes and entries wake a series at once. A date that passes is seen this late.
LOOK_AGAIN = timedelta(hours=1)
#: A season that has to wait is put off when its start is this near.
PUT_OFF_AHEAD = timedelta(days=1)


def wake_series_of(league: League) -> None:
    """This takes the series' lock, so call it before taking the league's."""
    if league.season_id:
        Series.objects.filter(seasons=league.season_id).update(due=timezone.now())


@transaction.atomic
def recount_and_wake(league: League) -> None:
    wake_series_of(league)
    recount(league=league)


def advance(*, series: Series) -> None:
    """Do what is owed. Any series keeps its coming season placed, and posts who moves."""
    with locked_series(series.id) as series:
        if series.due is None or series.due > timezone.now():
            return
        waits_for = _go_on(series) if series.is_unattended else ""
        place_anew(series=series)
        post_movements(series)
        if waits_for and waits_for != series.waits_for:
            top = League.objects.filter(season__series=series, division=1).latest("season_id")
            top.posts.create(kind=Post.Kind.WAITING, params={"waits_for": waits_for})
        series.waits_for = waits_for
        series.due = timezone.now() + LOOK_AGAIN if series.is_unattended else None


def _go_on(series: Series) -> str:
    """Returns what it waits for, if anything."""
    _watch_overdue_tables(series)
    unclosed = played_seasons(series).filter(leagues__finished_at=None).distinct()
    waits = [_close_when_played(season) for season in unclosed]
    if closed := unattended.last_closed_season(series):
        waits.append(_start_next(closed))
    return next(filter(None, waits), "")


def _watch_overdue_tables(series: Series) -> None:
    """Those that were handed to the organisers earlier, or that a ruling has taken up again."""
    tables = Table.objects.filter(matchday__league__season__series=series, due=None)
    for table in unattended.unfinished(tables).select_related("matchday"):
        with locked_league(table.matchday.league_id):
            tables.filter(pk=table.pk).update(due=F("closes_at"))


def _close_when_played(season: Season) -> str:
    _cancel_what_stalled(season)
    is_played = unattended.is_played(season)
    if unattended.is_disputed(season, overdue_only=not is_played):
        return Series.Wait.DISPUTE
    if not is_played:
        return Series.Wait.DRAW if unattended.awaits_a_draw(season) else ""
    for league in season.leagues.filter(finished_at=None).order_by("pk"):
        if league.matchdays.filter(status=Matchday.Status.COMPLETE).exists():
            close_season(league=league)
        else:
            with locked_league(league.id) as empty:
                empty.status, empty.finished_at = League.Status.FINISHED, timezone.now()
        recount(league=league)  # The champion is posted before the movements.
    return ""


def _cancel_what_stalled(season: Season) -> None:
    """What found too few players. One that awaits its draw may have been played on paper."""
    for seen in unattended.left_to_organisers(season):
        if (stalled := unattended.post_of_stalling(seen)) and not grace_left(stalled):
            with locked_league(seen.league_id):
                # An organiser may have just drawn or moved it.
                if unattended.left_to_organisers(season).filter(pk=seen.pk).exists():
                    cancel_matchday(matchday=seen)


def _start_next(closed: Season) -> str:
    waits_for = ""
    if unattended.is_disputed(closed):
        waits_for = Series.Wait.DISPUTE
    elif not unattended.is_played(closed):
        waits_for = Series.Wait.REPLAY
    if coming := coming_seasons(closed.series).first():
        _put_off(coming, has_to_wait=bool(waits_for))
    elif not waits_for:
        name, first_at = unattended.name_after(closed), unattended.start_after(closed)
        try:
            follow_season(season=closed, name=name, first_at=first_at)
        except TooFewEntrants:
            return Series.Wait.ENTRANTS
        except LimitReached:
            return Series.Wait.LIMIT
    return waits_for


def _put_off(season: Season, *, has_to_wait: bool) -> None:
    """By whole weeks, if it has to wait, or if the site was out for all of its first check-in."""
    now = timezone.now()
    ahead = Matchday.objects.filter(league__season=season, status__in=Matchday.AHEAD)
    first = ahead.order_by("opens_at", "number").first()
    if first is None or first.opens_at > now + PUT_OFF_AHEAD:
        return
    had_no_check_in = first.due and first.due == first.check_in_at
    if not (has_to_wait or (had_no_check_in and first.opens_at <= now)):
        return
    days = 7 * ((now + PUT_OFF_AHEAD - first.opens_at).days // 7 + 1)
    for league_id in season.leagues.order_by("pk").values_list("pk", flat=True):
        with locked_league(league_id) as league:
            if matchdays := league.matchdays.filter(status__in=Matchday.AHEAD):
                move_and_tell(
                    {day: days_later(day.opens_at, days, league.zone) for day in matchdays}
                )
