"""What an organiser does to a matchday's tables, and what their dates bring."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from core.live.hub import DRAW, announce
from core.refusals import Conflict
from games.models import Match
from games.services import arranged, score_sheets
from leagues.models import League, Matchday, Post, Series, Table
from leagues.schedule import days_later
from leagues.selectors.standings import standings_of
from leagues.services import opening, overdue
from leagues.services.dates import check_in_future
from leagues.services.locking import locked_matchday, locked_table


def pause(*, matchday: Matchday, table: Table | None = None) -> None:
    """Pause one table, or all."""
    with locked_matchday(matchday) as matchday:
        for match_id in _running(matchday, table):
            arranged.pause(match_id=match_id)


def resume(*, matchday: Matchday, table: Table | None = None) -> None:
    """Resume one table, even if it is postponed, or all that are not."""
    with locked_matchday(matchday) as matchday:
        if table is not None:
            for postponed in matchday.tables.filter(pk=table.pk).exclude(postponed_until=None):
                _give_back_closing_date(postponed)
                _end_postponement(postponed)
        for match_id in _running(matchday, table):
            arranged.resume(match_id=match_id)


def add_time(*, matchday: Matchday, extra: timedelta, table: Table | None = None) -> None:
    with locked_matchday(matchday) as matchday:
        for match_id in _running(matchday, table):
            arranged.add_time(match_id=match_id, extra=extra, sparing_open_turn=True)


def postpone(*, table: Table, until: datetime) -> None:
    """Hold the table's match until then. It gets the usual time to close from that moment."""
    with locked_table(table) as table:
        league = table.matchday.league
        check_in_future(until)
        arranged.pause(match_id=_unfinished_match(table).id)
        if table.postponed_until == until:
            return
        table.postponed_until = table.due = until
        table.closes_at = days_later(until, league.days_to_play, league.zone)
        league.posts.create(
            kind=Post.Kind.POSTPONED,
            matchday=table.matchday,
            table=table,
            params={"to": until.isoformat()},
        )


def extend(*, table: Table, closes_at: datetime) -> None:
    with locked_table(table) as table:
        _unfinished_match(table)
        check_in_future(closes_at)
        _set_closing_date(table, closes_at)
        table.due = table.postponed_until or closes_at


def let_stand(*, table: Table) -> None:
    """End the match with the rounds that it has finished. With none, its players have a bye."""
    with locked_table(table) as table:
        arranged.cut_short(match_id=_unfinished_match(table).id)
        table.postponed_until = table.due = None


def set_venue(*, table: Table, in_person: bool) -> None:
    """Play one table in person, or online after all. A match that has begun starts afresh."""
    with locked_table(table) as table:
        if not in_person and table.matchday.league.clock_kind == Match.ClockKind.NONE:
            raise Conflict(_("This league has no clock, so it is always played in person."))
        if table.in_person == in_person:
            return
        table.in_person = in_person
        if table.match is None:
            return
        opening.call_off(_unfinished_match(table))
        opening.start_match(table)
        announce(table.matchday.league_id, DRAW)
        match_id = _unfinished_match(table).id
        for attendance in table.attendances.exclude(entry__withdrawn_at=None):
            arranged.withdraw_seat(match_id=match_id, position=attendance.position)
        if table.postponed_until:
            arranged.pause(match_id=match_id)


def enter_scores(*, table: Table, rounds: Sequence[Sequence[int]]) -> None:
    """Store or correct the sheet of a table that is played in person."""
    with locked_table(table) as table:
        if table.match_id is None:
            raise Conflict(_("Publish the draw before you enter scores."))
        score_sheets.enter_scores(match_id=table.match_id, rounds=rounds)


@transaction.atomic
def new_champions(*, table: Table, rounds: Sequence[Sequence[int]]) -> list[str]:
    """Who would have the title with this sheet, if a closed season's changes. Nothing is stored."""
    league = table.matchday.league
    if league.status != League.Status.FINISHED:
        return []
    before = standings_of(league).leaders
    enter_scores(table=table, rounds=rounds)
    after = standings_of(league).leaders
    transaction.set_rollback(True)
    is_same = {row.entry_id for row in before} == {row.entry_id for row in after}
    return [] if is_same else [row.name for row in after]


def advance(*, table: Table) -> None:
    """Do what is due: end a postponement, or deal with a match that is past its closing date."""
    with locked_table(table) as table:
        if table.due is None or table.due > timezone.now():
            return
        if table.postponed_until:
            _end_postponement(table)
            return
        table.due = None
        if not table.is_unfinished:
            return
        matchday = table.matchday
        if Series.objects.filter(seasons__leagues=matchday.league, is_unattended=True).exists():
            overdue.warn_or_end(table)
        else:
            matchday.league.posts.create(kind=Post.Kind.OVERDUE, matchday=matchday, table=table)


def _give_back_closing_date(table: Table) -> None:
    """A postponement that is cut short puts the closing date off only as far as it lasted."""
    matchday, league = table.matchday, table.matchday.league
    until = table.postponed_until
    if until and table.closes_at == days_later(until, league.days_to_play, league.zone):
        from_now = days_later(timezone.now(), league.days_to_play, league.zone)
        _set_closing_date(table, max(matchday.closes_at, from_now))


def _set_closing_date(table: Table, closes_at: datetime) -> None:
    if table.closes_at != closes_at:
        table.closes_at, matchday = closes_at, table.matchday
        params = {"to": closes_at.isoformat()}
        matchday.league.posts.create(
            kind=Post.Kind.CLOSING, matchday=matchday, table=table, params=params
        )


def _end_postponement(table: Table) -> None:
    table.postponed_until, table.due = None, table.closes_at
    table.save()
    if table.match and table.is_unfinished:
        if table.match.status == Match.Status.PLAYING and not table.match.is_on_slow_time:
            # The seat to move gets as long to sit down as everybody does at a start.
            arranged.add_time(match_id=table.match.id, extra=arranged.START_WITHIN)
        arranged.resume(match_id=table.match.id)


def _running(matchday: Matchday, only: Table | None) -> list[UUID]:
    tables = matchday.tables.filter(pk=only.pk) if only else matchday.tables
    matches = Match.objects.filter(league_table__in=tables.filter(postponed_until=None))
    return list(matches.exclude(status=Match.Status.FINISHED).values_list("pk", flat=True))


def _unfinished_match(table: Table) -> Match:
    if table.match is None:
        raise Conflict(_("The draw is not published yet."))
    if not table.is_unfinished:
        raise Conflict(_("The match is over."))
    return table.match
