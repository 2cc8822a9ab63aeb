"""A league's life: setting it up, closing it, and the season that follows."""

from copy import deepcopy
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import Conflict, LimitReached
from games.models import Match
from leagues import limits
from leagues.models import Club, Entry, League, Matchday
from leagues.selectors.dates import dates_under
from leagues.selectors.disputed import open_disputes_in
from leagues.services.dates import move_and_tell, set_dates, set_due
from leagues.services.draws import discard_previews
from leagues.services.locking import check_not_finished, locked_league
from leagues.services.results import complete_matchdays


@transaction.atomic
def create_league(*, league: League) -> League:
    """Store a league whose terms have been validated, and lay out its matchdays.

    Asked again for the same id, it returns the league that it made.
    """
    club = Club.objects.select_for_update(no_key=True).get(pk=league.club_id)
    if made := club.leagues.filter(pk=league.pk).first():
        return made
    if club.leagues.count() >= limits.MAX_LEAGUES:
        raise LimitReached(
            _("A club can have at most %(limit)s leagues.") % {"limit": limits.MAX_LEAGUES}
        )
    league.save()
    _lay_out(league, dates_under(league), keep_venues=False)
    return league


def change_terms(*, league: League) -> None:
    """Store the terms that this instance carries. Dates that were moved stay so if they can."""
    with locked_league(league.id) as stored:
        if stored.status != League.Status.PLANNED:
            raise Conflict(_("The league has started, so its terms are fixed."))
        league.skipped_dates = stored.skipped_dates
        dates = dates_under(league)
        keep_venues = stored.clock_kind == league.clock_kind
        for name in ("name", "first_at", "automatic", *League.TERMS):
            setattr(stored, name, getattr(league, name))
        stored.plan = []
        discard_previews(stored)
        _lay_out(stored, dates, keep_venues=keep_venues)


def change_settings(*, league: League, name: str, automatic: bool, webhook_url: str) -> None:
    with locked_league(league.id) as league:
        switched = league.automatic != automatic
        league.name, league.automatic, league.webhook_url = name, automatic, webhook_url
        for matchday in league.matchdays.filter(status__in=Matchday.AHEAD) if switched else []:
            set_due(matchday)
            matchday.save()


def delete_league(*, league: League) -> None:
    with transaction.atomic():
        league = League.objects.select_for_update().get(pk=league.pk)
        if league.status != League.Status.PLANNED:
            raise Conflict(_("A league that has started is kept. You can close its season."))
        league.delete()


def close_season(*, league: League) -> None:
    """Matchdays that are still ahead are dropped. Celery then posts the champion."""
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


def start_next_season(*, league: League, name: str, first_at: datetime) -> League:
    """A league with the same terms and entrants. However often it is asked for, there is one."""
    with locked_league(league.id) as league:
        if following := League.objects.filter(previous=league).first():
            return following
        copied = ("automatic", "webhook_url", *League.TERMS)
        terms = {term: deepcopy(getattr(league, term)) for term in copied}
        following = create_league(
            league=League(club=league.club, previous=league, name=name, first_at=first_at, **terms)
        )
        staying = league.entries.filter(withdrawn_at=None, member__left_at=None)
        Entry.objects.bulk_create(
            Entry(league=following, member_id=entry.member_id) for entry in staying
        )
        return following


def _lay_out(league: League, dates: list[datetime], *, keep_venues: bool) -> None:
    league.matchdays.filter(number__gt=len(dates)).delete()
    existing = {matchday.number: matchday for matchday in league.matchdays.all()}
    has_entrants = league.entries.exists()
    moved = {}
    for number, opens_at in enumerate(dates, start=1):
        matchday = existing.get(number) or Matchday(league=league, number=number)
        matchday.is_final = number > league.agreed_matchdays
        if not (matchday.pk and keep_venues):
            matchday.in_person = league.clock_kind == Match.ClockKind.NONE
        if has_entrants and matchday.pk and matchday.is_ahead and matchday.opens_at != opens_at:
            moved[matchday] = opens_at
        else:
            set_dates(matchday, opens_at)
    if moved:
        move_and_tell(moved)
