"""Locking a series or a league for a change. The order is club, series, league, match."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from uuid import UUID, uuid4

from django.db import transaction
from django.utils.translation import gettext as _

from core.live.hub import announce
from core.locking import saving_changes
from core.refusals import Conflict
from leagues.models import League, Matchday, Series, Table
from leagues.selectors.matchdays import draw_stamp
from leagues.services.clubs import check_not_closed, locked_club

#: With more entrants, a check-in wakes no page, since all of them would answer every one.
MAX_ENTRANTS_TO_WAKE = 30


@contextmanager
def locked_series(series_id: UUID) -> Iterator[Series]:
    """Lock the series after its club, whose members it places. It is saved on the way out."""
    rows = Series.objects.filter(pk=series_id)
    with (
        locked_club(rows.get().club_id),
        saving_changes(rows.select_for_update(no_key=True).get()) as series,
    ):
        yield series


@contextmanager
def locked_series_of(league: League) -> Iterator[Series | None]:
    """The league's series, locked. If it has none, it joins none meanwhile."""
    with locked_club(league.club_id) as club:
        if not club.leagues.filter(pk=league.pk).exists():
            raise Conflict(_("%(league)s is deleted.") % {"league": league})
        series = club.series.filter(seasons__leagues=league.pk).first()
        with locked_series(series.pk) if series else nullcontext() as locked:
            yield locked


@contextmanager
def locked_league(league_id: UUID) -> Iterator[League]:
    """Lock the league, save it on the way out, and tell its open pages."""
    with transaction.atomic():
        league = League.objects.select_for_update(no_key=True).get(pk=league_id)
        with saving_changes(league):
            yield league
            league.revision += 1
            league.edition = uuid4()
        announce(league.id)


@contextmanager
def locked_matchday(matchday: Matchday) -> Iterator[Matchday]:
    """The matchday as it is under its league's lock. It is saved on the way out."""
    with (
        locked_league(matchday.league_id) as league,
        saving_changes(league.matchdays.get(pk=matchday.pk)) as current,
    ):
        yield current


@contextmanager
def locked_roll(matchday: Matchday) -> Iterator[Matchday]:
    """The league's lock, for saying who comes. Its revision and its caches stay as they are."""
    with transaction.atomic():
        leagues = League.objects.select_for_update(no_key=True).defer("plan")
        league = leagues.get(pk=matchday.league_id)
        with saving_changes(league.matchdays.get(pk=matchday.pk)) as current:
            yield current
            current.roll_revision += 1
        if league.entries.count() <= MAX_ENTRANTS_TO_WAKE:
            announce(league.id)


@contextmanager
def locked_table(table: Table) -> Iterator[Table]:
    """The table as it is under its league's lock. It is saved on the way out."""
    with locked_matchday(table.matchday) as matchday:
        current = matchday.tables.filter(pk=table.pk).first()
        if current is None:
            raise Conflict(_("The draw has changed, and that table is gone."))
        with saving_changes(current):
            yield current


@contextmanager
def as_seen(league_id: UUID, revision: str, *, matchday: Matchday | None = None) -> Iterator[None]:
    """Hold the league as a page showed it, for what must not be done twice.

    The page names the league's revision, which any sweep can raise, or the matchday's `draw_stamp`.
    """
    with transaction.atomic():
        league = League.objects.select_for_update(no_key=True).get(pk=league_id)
        if str(league.revision) != revision and not (matchday and draw_stamp(matchday) == revision):
            raise Conflict(
                _("That page was out of date, so nothing more was done. This is how things stand.")
            )
        yield


def check_not_finished(league: League) -> None:
    if league.status == League.Status.FINISHED:
        raise Conflict(_("This season is closed."))


def check_ahead(matchday: Matchday) -> None:
    check_not_closed(matchday.league.club)
    if matchday.status == Matchday.Status.CANCELLED:
        raise Conflict(_("This matchday is cancelled."))
    if not matchday.is_ahead:
        raise Conflict(_("The draw of this matchday is already published."))
