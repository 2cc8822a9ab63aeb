"""When and where matchdays are played, and telling the entrants when that changes."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import ActionRefused, Conflict
from games.models import Match
from games.services import arranged
from leagues.models import Attendance, League, Matchday, Post
from leagues.schedule import days_later, local_date
from leagues.selectors.dates import (
    dates_after_moving,
    dates_after_skipping,
    matchdays_after,
    waits_its_turn,
)
from leagues.services import one_day
from leagues.services.locking import check_ahead, check_not_finished, locked_matchday


def move_matchday(*, matchday: Matchday, opens_at: datetime) -> None:
    with locked_matchday(matchday) as matchday:
        check_ahead(matchday)
        check_in_future(opens_at)
        if opens_at != matchday.opens_at:
            move_and_tell(dates_after_moving(matchday, opens_at))


def skip_date(*, matchday: Matchday) -> None:
    """Nobody plays on this date: the matchday and those after it each slide on by one."""
    seen = matchday.opens_at
    with locked_matchday(matchday) as matchday:
        check_ahead(matchday)
        if matchday.opens_at != seen:
            raise Conflict(_("This matchday has just been moved."))
        league = matchday.league
        league.skipped_dates.append(local_date(seen, league.zone))
        move_and_tell(dates_after_skipping(matchday))


def cancel_matchday(*, matchday: Matchday) -> None:
    """It counts for nobody, and is not made up. Matches that still run are ended."""
    with locked_matchday(matchday) as matchday:
        league = matchday.league
        check_not_finished(league)
        if matchday.status == Matchday.Status.CANCELLED:
            return
        matchday.tables.filter(match=None).delete()
        for table in matchday.tables.select_related("match"):
            if table.match and table.is_unfinished:
                arranged.cut_short(match_id=table.match.id)
        matchday.tables.update(due=None, postponed_until=None)
        was_ahead, was_open = matchday.is_ahead, matchday.status == Matchday.Status.OPEN
        matchday.status, matchday.due = Matchday.Status.CANCELLED, None
        matchday.save()
        if was_ahead:
            _step_over(matchday)
        elif was_open:
            call_next_draw(league)
        league.recount_due = timezone.now()
        league.posts.create(kind=Post.Kind.CANCELLED, matchday=matchday)


def _step_over(cancelled: Matchday) -> None:
    """In a one-day tournament, the next matchday takes its place.

    Once its time has come it waits for the organiser, who may be about to cancel that one too.
    """
    following = matchdays_after(cancelled).first()
    if cancelled.league.is_one_day and following:
        one_day.carry_roll_over(cancelled)
        if following.opens_at > timezone.now():
            set_due(following)
            following.save()


def call_next_draw(league: League) -> None:
    """A matchday has just ended. In a one-day tournament the next is due, unless put off."""
    following = league.matchdays.filter(status__in=Matchday.AHEAD).first()
    if not league.is_one_day or following is None or waits_its_turn(following):
        return
    ended = league.matchdays.filter(number__lt=following.number).exclude(planned_at=None).last()
    if ended is None or ended.planned_at is None:
        return
    one_day.leave_out_forfeits(ended, following)
    now = timezone.now()
    if league.automatic and following.opens_at <= max(ended.planned_at, now):
        following.due = now
        if following.check_in_at:
            following.status = Matchday.Status.CHECK_IN
    else:
        set_due(following)
    following.save()


def set_venue(*, matchday: Matchday, in_person: bool) -> None:
    """A one-day tournament goes on in the same way."""
    with locked_matchday(matchday) as matchday:
        check_ahead(matchday)
        if not in_person and matchday.league.clock_kind == Match.ClockKind.NONE:
            raise Conflict(_("This league has no clock, so it is always played in person."))
        for day in [matchday, *(matchdays_after(matchday) if matchday.league.is_one_day else [])]:
            if day.in_person != in_person:
                day.in_person = in_person
                day.tables.all().delete()
                set_dates(day, day.opens_at)


def set_dates(matchday: Matchday, opens_at: datetime) -> None:
    league = matchday.league
    matchday.opens_at = opens_at
    matchday.closes_at = days_later(opens_at, league.days_to_play, league.zone)
    if matchday.number == 1:
        league.first_at = opens_at
    date = local_date(opens_at, league.zone)
    league.skipped_dates = [skipped for skipped in league.skipped_dates if skipped != date]
    if matchday.status == Matchday.Status.CHECK_IN:
        matchday.status = Matchday.Status.PLANNED
    set_due(matchday)
    matchday.save()


def set_due(matchday: Matchday) -> None:
    """Say when Celery next has something to do for this matchday."""
    if waits_its_turn(matchday):
        matchday.due = None
    elif matchday.status == Matchday.Status.PLANNED and matchday.check_in_at:
        matchday.due = matchday.check_in_at
    elif matchday.is_ahead and matchday.league.automatic and not matchday.in_person:
        matchday.due = matchday.opens_at
    else:
        matchday.due = None


def check_in_future(moment: datetime) -> None:
    if moment <= timezone.now():
        raise ActionRefused(_("That time has already passed."))


def move_and_tell(dates: dict[Matchday, datetime]) -> None:
    first, moves = next(iter(dates)), []
    league, zone = first.league, first.league.zone
    for matchday, opens_at in dates.items():
        moves.append(describe_move(matchday, opens_at))
        is_same_day = local_date(opens_at, zone) == local_date(matchday.opens_at, zone)
        set_dates(matchday, opens_at)
        if matchday.seats_only_those_present and not (league.is_one_day and is_same_day):
            # Having come on the old date says nothing about the new one.
            matchday.tables.all().delete()
            present = matchday.attendances.filter(status=Attendance.Status.PRESENT)
            present.update(status=Attendance.Status.EXPECTED)
    params: dict[str, object] = {"moves": moves}
    if first.meeting_place and all(day.meeting_place == first.meeting_place for day in dates):
        params["venue"] = first.meeting_place
    league.posts.create(kind=Post.Kind.MOVED, matchday=first, params=params)


def describe_move(matchday: Matchday, opens_at: datetime) -> dict[str, object]:
    """One of the `moves` of a post."""
    return {
        "matchday": matchday.number,
        "from": matchday.opens_at.isoformat(),
        "to": opens_at.isoformat(),
    }
