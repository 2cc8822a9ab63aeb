"""Who comes to a matchday, who is excused, and who plays in another's place."""

from collections.abc import Mapping

from django.utils import timezone
from django.utils.translation import gettext as _

from core.live.hub import DRAW, announce
from core.refusals import Conflict
from games.services import arranged
from leagues.models import Attendance, Entry, Matchday, Member
from leagues.selectors.draws import entries_to_seat
from leagues.services.entries import enter_on_the_day
from leagues.services.locking import (
    check_ahead,
    locked_league,
    locked_matchday,
    locked_roll,
    locked_series_of,
)

_AWAY = {Attendance.Status.EXCUSED, Attendance.Status.ABSENT}


def check_in(*, matchday: Matchday, member: Member) -> None:
    """An entrant, or somebody's substitute, says that they are ready to be seated."""
    with locked_roll(matchday) as matchday:
        check_ahead(matchday)
        if matchday.check_in_at is None or timezone.now() < matchday.check_in_at:
            raise Conflict(_("The check-in is not open."))
        stands_in = matchday.attendances.filter(substitute=member).first()
        entry_id = stands_in.entry_id if stands_in else _entry_of(matchday, member).pk
        if not stands_in:
            matchday.attendances.filter(entry=entry_id).update(substitute=None)
        _mark_ahead(matchday, {entry_id: Attendance.Status.PRESENT})


def excuse_self(*, matchday: Matchday, member: Member, excused: bool = True) -> None:
    """An entrant says before the draw that they cannot come, or that they can after all."""
    with locked_roll(matchday) as matchday:
        check_ahead(matchday)
        status = Attendance.Status.EXCUSED if excused else Attendance.Status.EXPECTED
        _mark_ahead(matchday, {_entry_of(matchday, member).pk: status})


def mark(*, matchday: Matchday, statuses: Mapping[int, Attendance.Status]) -> None:
    """The organiser's ticks, by entry. After the draw, only an absence can be excused or not."""
    with locked_roll(matchday) as matchday:
        if matchday.status in Matchday.PLAYED:
            _mark_absences(matchday, statuses)
        else:
            check_ahead(matchday)
            _mark_ahead(matchday, statuses)


def _mark_absences(matchday: Matchday, statuses: Mapping[int, Attendance.Status]) -> None:
    with locked_matchday(matchday) as matchday:
        for attendance in matchday.attendances.filter(entry__in=statuses):
            status = statuses[attendance.entry_id]
            if status == attendance.status:
                continue
            if not {status, attendance.status} <= _AWAY:
                raise Conflict(_("The draw is published, so who plays can no longer change."))
            attendance.status = status
            attendance.save(update_fields=["status"])
            matchday.league.recount_due = timezone.now()


def mark_all_present(*, matchday: Matchday) -> None:
    """Tick everybody who is not excused."""
    with locked_matchday(matchday) as matchday:
        check_ahead(matchday)
        excused = matchday.attendances.filter(status=Attendance.Status.EXCUSED).values("entry")
        entries = matchday.league.entries.exclude(pk__in=excused).values_list("pk", flat=True)
        _mark_ahead(matchday, dict.fromkeys(entries, Attendance.Status.PRESENT))


def walk_in(*, matchday: Matchday, member: Member) -> None:
    """Enter a member who has turned up, and tick them."""
    with locked_series_of(matchday.league):
        with locked_matchday(matchday) as matchday:
            check_ahead(matchday)
        enter_on_the_day(league=matchday.league, member=member)
        entry = _entry_of(matchday, member)
        mark(matchday=matchday, statuses={entry.pk: Attendance.Status.PRESENT})


def name_substitute(*, matchday: Matchday, entry: Entry, substitute: Member | None) -> None:
    """Let a member who is not entered play for an entrant. None gives the entrant their seat back.

    In a match that runs, the seat changes hands as it stands.
    """
    with locked_matchday(matchday) as matchday:
        entry = _entry_of(matchday, entry.member)
        if substitute:
            _check_substitute(matchday, entry, substitute)
        if matchday.status == Matchday.Status.OPEN:
            _take_over(matchday, entry, substitute)
            return
        check_ahead(matchday)
        attendance, _created = matchday.attendances.update_or_create(
            entry=entry, defaults={"substitute": substitute}
        )
        if substitute and attendance.status in _AWAY:
            _mark_ahead(matchday, {entry.pk: Attendance.Status.EXPECTED})


def _take_over(matchday: Matchday, entry: Entry, substitute: Member | None) -> None:
    attendance = matchday.attendances.filter(entry=entry).first()
    if attendance is None or attendance.seat is None:
        raise Conflict(_("%(name)s has no seat on this matchday.") % {"name": entry})
    if attendance.substitute != substitute:
        attendance.substitute = substitute
        attendance.save(update_fields=["substitute"])
        seat = attendance.seat
        arranged.replace_player(
            match_id=seat.match_id, position=seat.position, player=attendance.player.user
        )
        announce(matchday.league_id, DRAW)


def _check_substitute(matchday: Matchday, entry: Entry, substitute: Member) -> None:
    league, name = matchday.league, {"name": substitute}
    if substitute.club_id != league.club_id or substitute.left_at:
        raise Conflict(_("%(name)s is not a member of this club.") % name)
    if not substitute.user.can_take_part:
        raise Conflict(_("The account of %(name)s is inactive, so they cannot play.") % name)
    if league.entries.filter(member=substitute, withdrawn_at=None).exists():
        raise Conflict(_("%(name)s is an entrant, and so cannot be a substitute.") % name)
    if matchday.attendances.filter(substitute=substitute).exclude(entry=entry).exists():
        raise Conflict(_("%(name)s already plays for somebody else.") % name)


def _entry_of(matchday: Matchday, member: Member) -> Entry:
    entry = matchday.league.entries.filter(member=member, withdrawn_at=None).first()
    if entry is None:
        raise Conflict(_("%(name)s is not entered in this league.") % {"name": member})
    return entry


def _mark_ahead(matchday: Matchday, statuses: Mapping[int, Attendance.Status]) -> None:
    """A change in who plays discards the draw's preview."""
    if not matchday.tables.exists():
        _store(matchday, statuses)
        return
    with locked_league(matchday.league_id):
        before = list(entries_to_seat(matchday))
        _store(matchday, statuses)
        if list(entries_to_seat(matchday)) != before:
            matchday.tables.all().delete()


def _store(matchday: Matchday, statuses: Mapping[int, Attendance.Status]) -> None:
    entered = matchday.league.entries.filter(pk__in=statuses, withdrawn_at=None)
    Attendance.objects.bulk_create(
        (
            Attendance(matchday=matchday, entry=entry, status=statuses[entry.pk])
            for entry in entered
        ),
        update_conflicts=True,
        unique_fields=["matchday", "entry"],
        update_fields=["status"],
    )
