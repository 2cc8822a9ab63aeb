"""Series whose seasons are laid out by hand, for the pages that show them."""

from datetime import date

from leagues.models import League, PastResult, Series
from leagues.services.entries import enter
from leagues.services.leagues import close_season
from leagues.tasks import sweep_leagues
from tests.support.leagues import make_club, make_league, make_member, play_matchday


def public_series(name="Hirsch league"):
    return Series.objects.create(club=make_club(is_public=True), name=name)


def member_named(series, name):
    return series.club.members.filter(name=name).first() or make_member(series.club, name)


def add_season(series, year, *divisions, **terms):
    """Each division is its players' names, in the order in which `play_matchday` ranks them."""
    season = series.seasons.create(name=str(year), began_on=date(year, 1, 1), movers=1)
    leagues = []
    for number, names in enumerate(divisions, start=1):
        league = make_league(0, club=series.club, name=f"{year}/{number}", **terms)
        for name in names.split():
            enter(league=league, members=[member_named(series, name)])
        League.objects.filter(pk=league.pk).update(season=season, division=number)
        leagues.append(League.objects.get(pk=league.pk))
    return leagues


def finish(*leagues):
    for league in leagues:
        play_matchday(league, 1)
        close_season(league=league)
    sweep_leagues()


def add_past_season(series, year, *divisions):
    season = series.seasons.create(name=str(year), began_on=date(year, 1, 1), is_imported=True)
    PastResult.objects.bulk_create(
        PastResult(
            season=season,
            member=member_named(series, name),
            division=number,
            place=place,
            total=100 * number - place,
        )
        for number, names in enumerate(divisions, start=1)
        for place, name in enumerate(names.split(), start=1)
    )
    return season
