"""Entering a league or a series, and withdrawing from it. The two always agree."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import Conflict, LimitReached
from games.services import arranged
from leagues import limits
from leagues.models import (
    Attendance,
    Club,
    Entry,
    League,
    Matchday,
    Member,
    Season,
    Series,
    SeriesEntry,
)
from leagues.selectors.placing import division_for_late_entry, is_coming
from leagues.services.clubs import check_not_closed
from leagues.services.divisions import keep_placing, place_anew, roster_changed
from leagues.services.locking import (
    check_not_finished,
    locked_league,
    locked_series,
    locked_series_of,
)


def enter(*, league: League, members: Iterable[Member]) -> None:
    """Enter these members, late if need be. Somebody who had withdrawn comes back.

    They enter the league's series too, whose placing says where they play until the season starts.
    """
    members = list(members)
    with locked_series_of(league) as series:
        if not is_coming(league):
            _enter(league, {member.pk for member in members})
        if series:
            enter_series(series=series, members=members)


def enter_oneself(*, league: League, member: Member) -> League:
    """Nobody chooses their own division. Returns the league in which they are to play."""
    with locked_series_of(league):
        season = Season.objects.filter(leagues=league.pk).first()
        if season is None:
            enter(league=league, members=[member])
            return league
        enter(league=division_for_late_entry(season, member), members=[member])
        return season.leagues.get(entries__member=member)


def enter_on_the_day(*, league: League, member: Member) -> None:
    """Into this very division, and with nobody else moved, since they are all at their tables."""
    with locked_series_of(league) as series:
        _enter(league, {member.pk})
        if series is None:
            return
        if not is_coming(league):
            enter_series(series=series, members=[member])
            return
        _add_to_series(series, {member.pk})
        series.entries.filter(member=member).update(
            moved_in=league.season_id, moved_to=league.division
        )
        keep_placing(Season.objects.get(leagues=league.pk))


def enter_series(*, series: Series, members: Iterable[Member]) -> None:
    """For every season that has not started."""
    with locked_series(series.id) as series:
        _add_to_series(series, {member.pk for member in members})
        place_anew(series=series)
        series.due = timezone.now()


def leave_series(*, series: Series, member: Member) -> None:
    """They play a running season to its end."""
    with locked_series(series.id) as series:
        series.entries.filter(member=member).delete()
        place_anew(series=series)
        series.due = timezone.now()


def withdraw(*, entry: Entry) -> None:
    """Forfeit the entrant's running matches. With no matchday played, the entry is removed.

    They leave the league's series too.
    """
    with locked_series_of(entry.league) as series:
        _withdraw(entry)
        if series:
            leave_series(series=series, member=entry.member)


def _add_to_series(series: Series, wanted: set[int]) -> None:
    entered = set(series.entries.values_list("member", flat=True))
    _check_can_enter(series.club, wanted, entered)
    SeriesEntry.objects.bulk_create(
        SeriesEntry(series=series, member_id=member) for member in sorted(wanted - entered)
    )


def _enter(league: League, wanted: set[int]) -> None:
    with locked_league(league.id) as league:
        check_not_finished(league)
        entered = set(league.entries.values_list("member", flat=True))
        _check_can_enter(league.club, wanted, entered)
        _check_in_no_other_division(league, wanted)
        back = league.entries.filter(member__in=wanted).exclude(withdrawn_at=None)
        if back.update(withdrawn_at=None) or wanted - entered:
            Entry.objects.bulk_create(
                Entry(league=league, member_id=member) for member in sorted(wanted - entered)
            )
            _ahead(league).filter(substitute__in=wanted).update(substitute=None)
            roster_changed(league)


def _check_can_enter(club: Club, wanted: set[int], entered: set[int]) -> None:
    check_not_closed(club)
    if club.members.filter(pk__in=wanted, left_at=None).count() != len(wanted):
        raise Conflict(_("Only the club’s members can enter its leagues."))
    if len(entered | wanted) > limits.MAX_ENTRANTS:
        raise LimitReached(
            _("A league can have at most %(limit)s entrants.") % {"limit": limits.MAX_ENTRANTS}
        )


def _check_in_no_other_division(league: League, wanted: set[int]) -> None:
    in_season = Entry.objects.filter(league__season__leagues=league, member__in=wanted)
    if other := in_season.exclude(league=league).first():
        raise Conflict(
            _("%(name)s is in %(league)s, and nobody plays in two divisions of a season.")
            % {"name": other, "league": other.league}
        )


def _withdraw(entry: Entry) -> None:
    with locked_league(entry.league_id) as league:
        check_not_finished(league)
        current = league.entries.filter(pk=entry.pk, withdrawn_at=None).first()
        if current is None:
            return
        roster_changed(league)
        _ahead(league).filter(entry=current).delete()
        if not current.attendances.filter(matchday__status__in=Matchday.PLAYED).exists():
            current.delete()
            return
        current.withdrawn_at = timezone.now()
        current.save(update_fields=["withdrawn_at"])
        for attendance in current.attendances.select_related("seat"):
            if seat := attendance.seat:
                arranged.withdraw_seat(match_id=seat.match_id, position=seat.position)


def _ahead(league: League) -> QuerySet[Attendance]:
    return Attendance.objects.filter(matchday__league=league, matchday__status__in=Matchday.AHEAD)
