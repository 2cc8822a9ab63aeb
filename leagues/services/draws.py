"""A matchday's draw while it is a preview, which only organisers see."""

from django.utils.translation import gettext as _

from core.refusals import Conflict
from leagues.models import Attendance, League, Matchday, Table
from leagues.seating import Seating
from leagues.selectors.dates import waits_its_turn
from leagues.selectors.draws import entries_to_seat, preview_holds, work_out_draw
from leagues.services.locking import check_ahead, locked_matchday


class TooFewEntrants(Conflict):
    pass


def draw(*, matchday: Matchday) -> None:
    """Make the preview, unless there is one. A change in who plays discards it."""
    matchday = Matchday.objects.select_related("league").get(pk=matchday.pk)
    check_ahead(matchday)
    discard_outdated_preview(matchday=matchday)
    if matchday.tables.exists():
        return
    entrants, played = _entrants(matchday), _played(matchday.league)
    seating, plan = work_out_draw(matchday, entrants)
    with locked_matchday(matchday) as matchday:
        check_ahead(matchday)
        if matchday.tables.exists():
            return
        if _entrants(matchday) != entrants:
            raise Conflict(_("Somebody came or left during the draw. Please draw again."))
        if _played(matchday.league) != played:
            # It would repeat that matchday's tables.
            raise Conflict(_("Another matchday has just been drawn. Please draw again."))
        matchday.league.plan = [[day.tables, day.byes] for day in plan]
        _store(matchday, seating)


def swap(*, matchday: Matchday, one: int, other: int) -> None:
    """Let two entries change places in the preview. One of them may have the bye."""
    with locked_matchday(matchday) as matchday:
        check_ahead(matchday)
        drawn = matchday.attendances.filter(entry__in=entries_to_seat(matchday))
        pair = list(drawn.filter(entry__in=[one, other]))
        if len(pair) != 2 or not matchday.tables.exists():
            raise Conflict(_("Choose two different entrants from the draw."))
        places = [(attendance.table_id, attendance.position) for attendance in pair]
        drawn.filter(entry__in=[one, other]).update(table=None)
        for attendance, place in zip(pair, reversed(places), strict=True):
            attendance.table_id, attendance.position = place
            attendance.save(update_fields=["table", "position"])


def discard_previews(league: League) -> None:
    Table.objects.filter(matchday__league=league, match=None).delete()


def discard_outdated_preview(*, matchday: Matchday) -> None:
    previewed = matchday.tables.filter(match=None)
    if previewed.exists() and not preview_holds(matchday):
        with locked_matchday(matchday):
            previewed.delete()


def _played(league: League) -> set[int]:
    return set(league.matchdays.filter(status__in=Matchday.PLAYED).values_list("pk", flat=True))


def _entrants(matchday: Matchday) -> list[int]:
    league = matchday.league
    pending = league.matchdays.filter(
        is_final=False, status__in=[*Matchday.AHEAD, Matchday.Status.OPEN]
    )
    if matchday.is_final and pending.exists():
        raise Conflict(_("The final table is drawn once every other matchday is complete."))
    if waits_its_turn(matchday):
        raise Conflict(_("This matchday is drawn once every earlier one is complete."))
    entrants = list(entries_to_seat(matchday).values_list("pk", flat=True))
    if len(entrants) < league.rules.PLAYERS[0]:
        raise TooFewEntrants(
            _("A draw needs at least %(least)s entrants who are there to play.")
            % {"least": league.rules.PLAYERS[0]}
        )
    return entrants


def _store(matchday: Matchday, seating: Seating) -> None:
    tables = Table.objects.bulk_create(
        Table(matchday=matchday, number=number, in_person=matchday.in_person)
        for number in range(1, len(seating.tables) + 1)
    )
    seated = [
        Attendance(matchday=matchday, entry_id=entry, table=table, position=position)
        for table, entries in zip(tables, seating.tables, strict=True)
        for position, entry in enumerate(entries)
    ]
    Attendance.objects.bulk_create(
        [*seated, *(Attendance(matchday=matchday, entry_id=entry) for entry in seating.byes)],
        update_conflicts=True,
        unique_fields=["matchday", "entry"],
        update_fields=["table", "position"],
    )
