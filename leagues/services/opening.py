"""Opening a matchday: the check-in, publishing its draw, and taking that back."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from core.live.hub import DRAW, announce
from core.refusals import Conflict
from games.models import Match, Seat
from games.selectors.results import round_scores
from games.services import arranged
from games.services.matches import Terms
from leagues.models import Attendance, League, Matchday, Post, Table
from leagues.schedule import days_later, local_date
from leagues.selectors.clubs import language_of
from leagues.selectors.dates import waits_its_turn
from leagues.selectors.draws import entries_to_seat, preview_holds
from leagues.services import one_day
from leagues.services.dates import describe_move, set_dates, set_due
from leagues.services.draws import TooFewEntrants, discard_previews, draw
from leagues.services.locking import check_ahead, locked_matchday
from leagues.wording.occasions import occasion_of

#: A final table waits for the last result before it, and looks again after this long.
FINAL_WAITS = timedelta(minutes=1)


def advance(*, matchday: Matchday) -> None:
    """Do what is due: open the check-in, or draw and publish."""
    with locked_matchday(matchday) as matchday:
        now = timezone.now()
        if matchday.due is None or matchday.due > now:
            return
        if waits_its_turn(matchday):  # A ruling has reopened a match. Its end calls this again.
            matchday.due = None
            return
        if matchday.status == Matchday.Status.PLANNED and matchday.check_in_at:
            matchday.status = Matchday.Status.CHECK_IN
            set_due(matchday)
            if now < matchday.opens_at:
                matchday.league.posts.create(kind=Post.Kind.CHECK_IN, matchday=matchday)
            return
    try:
        draw(matchday=matchday)
        publish(matchday=matchday)
    except TooFewEntrants:
        _leave_to_the_organiser(matchday)
    except Conflict:
        # Somebody came or left meanwhile, and the next sweep draws again. A final may wait long.
        if matchday.is_final:
            Matchday.objects.filter(pk=matchday.pk, due=matchday.due).update(due=now + FINAL_WAITS)


def publish(*, matchday: Matchday) -> None:
    """Make the preview the draw, and start its matches. Done twice, it does nothing."""
    with locked_matchday(matchday) as matchday:
        if matchday.status in Matchday.PLAYED:
            return
        check_ahead(matchday)
        if not preview_holds(matchday):
            raise Conflict(_("Who plays has changed since the draw. Please draw again."))
        tables = list(matchday.tables.all())
        league, now = matchday.league, timezone.now()
        if matchday.closes_at <= now:
            matchday.closes_at = days_later(now, league.days_to_play, league.zone)
        matchday.planned_at = matchday.opens_at
        matchday.opens_at = now if league.is_one_day else min(matchday.opens_at, now)
        matchday.status, matchday.due = Matchday.Status.OPEN, None
        league.status = League.Status.RUNNING
        _settle_attendance(matchday)
        one_day.carry_roll_over(matchday)
        matchday.tables.update(closes_at=matchday.closes_at, due=matchday.closes_at)
        for in_person in False, True:
            if alike := [table for table in tables if table.in_person == in_person]:
                _start_matches(matchday, alike, in_person=in_person)
        discard_previews(league)  # They knew nothing of the meetings on this matchday.
        _tell_of_draw(matchday)
        announce(league.id, DRAW)


def take_back(*, matchday: Matchday) -> None:
    """Undo the publishing, say for somebody who came late, while no round has been scored."""
    with locked_matchday(matchday) as matchday:
        if matchday.status != Matchday.Status.OPEN:
            raise Conflict(_("Only the draw of a matchday that is being played can be taken back."))
        for match in Match.objects.filter(league_table__matchday=matchday):
            call_off(match)
        matchday.tables.all().delete()
        one_day.take_roll_back(matchday)
        _unsettle_attendance(matchday)
        _unsay_draw(matchday)
        _return_to_plan(matchday)
        league = matchday.league
        if not Match.objects.filter(league_table__matchday__league=league).exists():
            league.status, league.walkover_earns_bye = League.Status.PLANNED, True
        announce(league.id, DRAW)


def start_match(table: Table) -> None:
    _start_matches(table.matchday, [table], in_person=table.in_person)
    table.save()


def _start_matches(matchday: Matchday, tables: Sequence[Table], *, in_person: bool) -> None:
    """In a few queries for all tables, since on SQLite every move on the site waits for it."""
    rows = matchday.attendances.filter(table__in=tables)
    seated = defaultdict(list)
    for row in rows.select_related("entry__member__user", "substitute__user"):
        seated[row.table_id].append(row.player.user)
    matches = arranged.arrange_matches(
        terms=_terms(matchday.league, in_person=in_person),
        tables=[seated[table.pk] for table in tables],
        occasion=_occasion(matchday),
        path=matchday.get_absolute_url(),
    )
    for table, match in zip(tables, matches, strict=True):
        table.match = match
    Table.objects.bulk_update(tables, ["match"])
    seat = Seat.objects.filter(match__league_table=OuterRef("table"), position=OuterRef("position"))
    rows.update(seat=Subquery(seat.values("pk")))


def _terms(league: League, *, in_person: bool) -> Terms:
    return Terms(
        game=league.game,
        agreed_rounds=league.agreed_rounds,
        clock_kind=Match.ClockKind.NONE if in_person else league.clock_kind,
        turn_seconds=league.turn_seconds,
        arrive_seconds=league.arrive_seconds if league.is_sealed and not in_person else None,
        vacation_days=league.vacation_days,
        timeout_limit=league.timeout_limit,
        public=league.club.is_public and not in_person,
    )


def _occasion(matchday: Matchday) -> str:
    """Stored in the club's language, whoever publishes the draw. Pages and mail translate it."""
    with translation.override(language_of(matchday.league.club) or settings.LANGUAGE_CODE):
        return occasion_of(matchday)


def call_off(match: Match) -> None:
    """End a match that is to be replaced, unless that would throw a result away."""
    if match.has_result or round_scores(match):
        raise Conflict(_("A round has already been scored, so it is too late for that."))
    if match.status != Match.Status.FINISHED:
        arranged.cut_short(match_id=match.id)


def _settle_attendance(matchday: Matchday) -> None:
    playing = list(entries_to_seat(matchday).values_list("pk", flat=True))
    Attendance.objects.bulk_create(
        (Attendance(matchday=matchday, entry=entry) for entry in matchday.league.entries.all()),
        ignore_conflicts=True,
    )
    matchday.attendances.filter(entry__in=playing).update(status=Attendance.Status.PRESENT)
    away = matchday.attendances.exclude(entry__in=playing)
    away.update(missing_substitute=F("substitute"), substitute=None)
    away.exclude(status=Attendance.Status.EXCUSED, entry__withdrawn_at=None).update(
        status=Attendance.Status.ABSENT
    )


def _unsettle_attendance(matchday: Matchday) -> None:
    """Give back the roll as it was, less those who have gone since."""
    rows, entries = matchday.attendances, matchday.league.entries
    rows.exclude(entry__withdrawn_at=None).delete()
    played = Attendance.objects.filter(
        matchday__league=matchday.league, matchday__status__in=Matchday.PLAYED
    )
    entries.exclude(withdrawn_at=None).exclude(pk__in=played.values("entry")).delete()

    settled = [Attendance.Status.ABSENT]
    if not matchday.seats_only_those_present:
        settled.append(Attendance.Status.PRESENT)
    rows.filter(status__in=settled).update(status=Attendance.Status.EXPECTED)

    busy = rows.exclude(substitute=None).values("substitute")
    missed = rows.exclude(missing_substitute=None).exclude(missing_substitute__in=busy)
    missed.update(substitute=F("missing_substitute"))
    rows.update(seat=None, missing_substitute=None)
    entered = entries.filter(withdrawn_at=None).values("member")
    rows.filter(Q(substitute__in=entered) | Q(substitute__left_at__isnull=False)).update(
        substitute=None
    )


def _tell_of_draw(matchday: Matchday) -> None:
    """Of matchdays that open together, the last tells of them all."""
    league, params = matchday.league, {}
    if league.opens_together:
        others = league.matchdays.filter(is_final=False).exclude(pk=matchday.pk)
        if others.filter(due__lte=timezone.now()).exists():
            return
        if count := _untold(league, matchday.planned_at).exclude(pk=matchday.pk).count():
            params = {"together": count + 1, "closes_at": matchday.closes_at.isoformat()}
    league.posts.create(kind=Post.Kind.SEATED, matchday=matchday, params=params)


def _untold(league: League, planned_at: datetime | None) -> QuerySet[Matchday]:
    opened = league.matchdays.filter(status=Matchday.Status.OPEN, planned_at=planned_at)
    return opened.exclude(posts__kind=Post.Kind.SEATED)


def _unsay_draw(matchday: Matchday) -> None:
    """Those who may have read that it is today hear the real day."""
    league, planned_at = matchday.league, matchday.planned_at
    seated = matchday.posts.filter(kind=Post.Kind.SEATED).first()
    if seated is None or seated.due:
        return  # The sweep finds that it has been overtaken.
    if planned_at and local_date(planned_at, league.zone) > local_date(timezone.now(), league.zone):
        moves = [describe_move(matchday, planned_at)]
        league.posts.create(kind=Post.Kind.MOVED, matchday=matchday, params={"moves": moves})


def _return_to_plan(matchday: Matchday) -> None:
    now = timezone.now()
    set_dates(matchday, matchday.planned_at or matchday.opens_at)
    is_checking_in = matchday.check_in_at is not None and matchday.check_in_at <= now
    matchday.status = Matchday.Status.CHECK_IN if is_checking_in else Matchday.Status.PLANNED
    matchday.planned_at = None
    # Once its time has come it waits for the organiser, or it would be drawn again at once.
    if matchday.opens_at > now:
        set_due(matchday)


def _leave_to_the_organiser(matchday: Matchday) -> None:
    """Of matchdays that open together, the first to stall speaks for the rest."""
    with locked_matchday(matchday) as matchday:
        if matchday.due is not None and matchday.due <= timezone.now():
            league, matchday.due = matchday.league, None
            stalled = league.matchdays.filter(status__in=Matchday.AHEAD, due=None, in_person=False)
            if not (league.opens_together and stalled.filter(opens_at=matchday.opens_at).exists()):
                league.posts.create(kind=Post.Kind.STALLED, matchday=matchday)
            matchday.save()
            if league.opens_together and (untold := _untold(league, matchday.opens_at).last()):
                _tell_of_draw(untold)
