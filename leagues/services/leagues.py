"""A league's life: setting it up, closing it, and the season that follows."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import Conflict, LimitReached
from leagues import limits
from leagues.models import Club, League, Matchday
from leagues.selectors.dates import dates_under
from leagues.selectors.disputed import open_disputes_in
from leagues.selectors.placing import division_nearest
from leagues.services.dates import set_due
from leagues.services.divisions import division_ending, name_divisions, place_anew
from leagues.services.draws import discard_previews
from leagues.services.laying_out import lay_out
from leagues.services.locking import check_not_finished, locked_league, locked_series_of
from leagues.services.results import complete_matchdays
from leagues.services.seasons import delete_season, make_series, plan_season


@transaction.atomic
def create_league(*, league: League) -> League:
    """Store a league whose terms have been validated, and lay out its matchdays.

    Asked again for the same id, it returns the league that it made.
    """
    club = Club.objects.select_for_update(no_key=True).get(pk=league.club_id)
    if made := club.leagues.filter(pk=league.pk).first():
        return made
    # A series has limits of its own, so that it can go on for decades.
    if club.leagues.filter(season=None).count() >= limits.MAX_LEAGUES:
        raise LimitReached(
            _("A club can have at most %(limit)s leagues.") % {"limit": limits.MAX_LEAGUES}
        )
    league.save()
    lay_out(league, dates_under(league), keep_venues=False)
    return league


def change_terms(*, league: League) -> None:
    """Store the terms that this instance carries, for every division of its season.

    Dates that were moved stay so if they can.
    """
    with locked_series_of(league) as series:
        stored = League.objects.get(pk=league.pk)
        _store_terms(league)
        for other in _other_divisions(league):
            if league.first_at != stored.first_at:
                other.first_at = league.first_at
            for name in ("automatic", *League.TERMS):
                setattr(other, name, getattr(league, name))
            _store_terms(other)
        _rename(league, league.name)
        if series:
            place_anew(series=series)


def change_settings(*, league: League, name: str, automatic: bool, webhook_url: str) -> None:
    """For every division of the league's season."""
    with locked_series_of(league):
        for division in [league, *_other_divisions(league)]:
            _store_settings(division, automatic=automatic, webhook_url=webhook_url)
        _rename(league, name)


def delete_league(*, league: League) -> None:
    """A division takes its whole season along."""
    with locked_series_of(league):
        league = League.objects.select_for_update().get(pk=league.pk)
        if league.status != League.Status.PLANNED:
            raise Conflict(_("A league that has started is kept. You can close its season."))
        if league.season:
            delete_season(season=league.season)
        else:
            league.delete()


def close_season(*, league: League) -> None:
    """Matchdays that are still ahead are dropped. Celery then posts the champion."""
    with locked_series_of(league) as series:
        _close(league)
        if series:
            place_anew(series=series)
            series.due = timezone.now()


def start_next_season(*, league: League, name: str, first_at: datetime) -> League:
    """Make the league a series, and plan the season after it, once however often it is asked.

    Returns that season's league for the same division, or else for the lowest.
    """
    with locked_series_of(league):
        following = plan_season(after=make_series(league=league), name=name, first_at=first_at)
        return division_nearest(following, league.division)


def _close(league: League) -> None:
    with locked_league(league.id) as league:
        check_not_finished(league)
        complete_matchdays(league)
        if unfinished := league.matchdays.filter(status=Matchday.Status.OPEN).first():
            raise Conflict(
                _("%(matchday)s still has tables without a result.") % {"matchday": unfinished}
            )
        if open_disputes_in(league).exists():
            raise Conflict(_("A dispute is open. The season can close once it is ruled on."))
        if not league.matchdays.filter(status=Matchday.Status.COMPLETE).exists():
            raise Conflict(_("No matchday has been played, so there is no champion yet."))
        discard_previews(league)
        ahead = league.matchdays.filter(status__in=Matchday.AHEAD)
        ahead.update(status=Matchday.Status.CANCELLED, due=None)
        league.status = League.Status.FINISHED
        league.finished_at = league.recount_due = timezone.now()


def _store_terms(league: League) -> None:
    with locked_league(league.id) as stored:
        if stored.status != League.Status.PLANNED:
            raise Conflict(_("The league has started, so its terms are fixed."))
        league.skipped_dates = stored.skipped_dates
        dates = dates_under(league)
        keep_venues = stored.clock_kind == league.clock_kind
        for name in ("first_at", "automatic", *League.TERMS):
            setattr(stored, name, getattr(league, name))
        stored.plan = []
        discard_previews(stored)
        lay_out(stored, dates, keep_venues=keep_venues)


def _store_settings(league: League, *, automatic: bool, webhook_url: str) -> None:
    with locked_league(league.id) as league:
        switched = league.automatic != automatic
        league.automatic, league.webhook_url = automatic, webhook_url
        for matchday in league.matchdays.filter(status__in=Matchday.AHEAD) if switched else []:
            set_due(matchday)
            matchday.save()


def _rename(league: League, name: str) -> None:
    """A season is called as its leagues are, less their divisions."""
    with locked_league(league.id) as league:
        if league.season is None:
            league.name = name
        elif league.name != name:
            league.season.name = name.removesuffix(division_ending(league)) or name
            league.season.save(update_fields=["name"])
            name_divisions(league.season)


def _other_divisions(league: League) -> QuerySet[League]:
    return League.objects.filter(season__leagues=league.pk).exclude(pk=league.pk)
