"""When and where matchdays are played, and telling the entrants when that changes."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import ActionRefused, Conflict
from games.models import Match
from games.services import arranged
from leagues.models import Attendance, Matchday, Post
from leagues.schedule import days_later, local_date
from leagues.selectors.dates import dates_after_skipping
from leagues.services.locking import check_ahead, check_not_finished, locked_matchday


def move_matchday(*, matchday: Matchday, opens_at: datetime) -> None:
    with locked_matchday(matchday) as matchday:
        check_ahead(matchday)
        check_in_future(opens_at)
        if opens_at != matchday.opens_at:
            move_and_tell({matchday: opens_at})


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
        matchday.status, matchday.due = Matchday.Status.CANCELLED, None
        league.recount_due = timezone.now()
        league.posts.create(kind=Post.Kind.CANCELLED, matchday=matchday)


def set_venue(*, matchday: Matchday, in_person: bool) -> None:
    with locked_matchday(matchday) as matchday:
        check_ahead(matchday)
        if not in_person and matchday.league.clock_kind == Match.ClockKind.NONE:
            raise Conflict(_("This league has no clock, so it is always played in person."))
        if matchday.in_person != in_person:
            matchday.in_person = in_person
            matchday.tables.all().delete()
            set_dates(matchday, matchday.opens_at)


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
    if matchday.status == Matchday.Status.PLANNED and matchday.check_in_at:
        matchday.due = matchday.check_in_at
    elif matchday.is_ahead and matchday.league.automatic and not matchday.in_person:
        matchday.due = matchday.opens_at
    else:
        matchday.due = None


def check_in_future(moment: datetime) -> None:
    if moment <= timezone.now():
        raise ActionRefused(_("That time has already passed."))


def move_and_tell(dates: dict[Matchday, datetime]) -> None:
    moves = []
    for matchday, opens_at in dates.items():
        moves.append(describe_move(matchday, opens_at))
        set_dates(matchday, opens_at)
        if matchday.seats_only_those_present:
            # Having come on the old date says nothing about the new one.
            matchday.tables.all().delete()
            present = matchday.attendances.filter(status=Attendance.Status.PRESENT)
            present.update(status=Attendance.Status.EXPECTED)
    first = next(iter(dates))
    first.league.posts.create(kind=Post.Kind.MOVED, matchday=first, params={"moves": moves})


def describe_move(matchday: Matchday, opens_at: datetime) -> dict[str, object]:
    """One of the `moves` of a post."""
    return {
        "matchday": matchday.number,
        "from": matchday.opens_at.isoformat(),
        "to": opens_at.isoformat(),
    }
