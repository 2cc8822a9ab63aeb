"""Series made and played through the services. The lower a player's number, the better."""

from datetime import timedelta

from django.utils import timezone

from leagues.models import Member
from leagues.selectors.placing import played_seasons
from leagues.services import seasons, tables
from leagues.services.leagues import close_season
from leagues.tasks import sweep_leagues
from tests.support.leagues import make_league, open_matchday


def make_series(entrants=8, *, size=4, movers=1, **terms):
    """Its first season is planned, and has one matchday at which a division shares a table."""
    league = make_league(entrants, **{"agreed_matchdays": 1, "table_size": 6} | terms)
    series = seasons.make_series(league=league).series
    seasons.change_divisions(series=series, division_size=size, movers=movers)
    return series


def latest(series):
    return played_seasons(series).last()


def division(series, number):
    return latest(series).leagues.get(division=number)


def player(number):
    return Member.objects.get(name=f"Player {number:02}")


def placing(season):
    """The numbers of each division's players."""
    return [
        sorted(int(name[-2:]) for name in league.entries.values_list("member__name", flat=True))
        for league in season.leagues.order_by("division")
    ]


def score_by_number(table, *, upset=False):
    names = list(table.attendances.values_list("entry__member__name", flat=True))
    order = sorted(names, reverse=upset)
    tables.enter_scores(table=table, rounds=[[-2 * order.index(name) or 30 for name in names]])


def play_season(season, *, absent=(), close=True):
    for league in season.leagues.order_by("division"):
        away = [f"Player {number:02}" for number in absent]
        for table in open_matchday(league, 1, absent=away).tables.all():
            score_by_number(table)
        sweep_leagues()
        if close:
            close_season(league=league)


def follow(series, name="Spring"):
    first_at = timezone.now() + timedelta(days=30)
    return seasons.follow_season(season=latest(series), name=name, first_at=first_at)
