"""Who is to be seated on a matchday, and where. This thinks, so call it outside a transaction."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts.suspensions import suspended_users
from leagues.models import Attendance, Entry, League, Matchday
from leagues.seating import Seating, plan_mixer, seat_swiss
from leagues.seating.tables import table_sizes
from leagues.selectors.standings import standings_of


class Draw(NamedTuple):
    seating: Seating
    #: A mixer's season, with the matchdays that have been played. Otherwise empty.
    plan: list[Seating]


def entries_to_seat(matchday: Matchday) -> QuerySet[Entry]:
    entries = matchday.league.entries.filter(withdrawn_at=None).order_by("pk")
    said = matchday.attendances.values("entry")
    # An account that is switched off or suspended cannot play, but a substitute can play for it.
    can_play = Q(member__user__is_active=True) & ~Q(member__user__in=suspended_users())
    out = Q(substitute__user__is_active=False) | Q(substitute__user__in=suspended_users())
    entries = entries.filter(can_play | Q(pk__in=said.exclude(substitute=None)))
    entries = entries.exclude(pk__in=said.filter(out))
    if matchday.seats_only_those_present:
        return entries.filter(pk__in=said.filter(status=Attendance.Status.PRESENT))
    away = [Attendance.Status.EXCUSED, Attendance.Status.ABSENT]
    return entries.exclude(pk__in=said.filter(status__in=away))


def preview_holds(matchday: Matchday) -> bool:
    """Whether there is a preview, and no account has been switched off or on since its draw."""
    league = matchday.league
    seated = set(matchday.attendances.exclude(table=None).values_list("entry", flat=True))
    playing = set(entries_to_seat(matchday).values_list("pk", flat=True))
    if not seated or not seated <= playing:
        return False
    seats = sum(table_sizes(len(playing), league.table_size, league.rules.PLAYERS))
    return matchday.is_final or len(seated) == seats


def work_out_draw(matchday: Matchday, entrants: Sequence[int]) -> Draw:
    league = matchday.league
    if matchday.is_final:
        finalists = _ranking(league, entrants)[: league.table_size]
        return Draw(Seating(tables=(tuple(finalists),), byes=()), [])
    history = seatings_so_far(league)
    if league.system == League.System.SWISS:
        seating = seat_swiss(
            ranking=_ranking(league, entrants),
            table_size=league.table_size,
            legal_sizes=league.rules.PLAYERS,
            history=history,
            seed=league.seed + matchday.number,
        )
        return Draw(seating, [])
    plan = _mixer_plan(league, entrants, history)
    return Draw(plan[len(history)], plan)


def seatings_so_far(league: League) -> list[Seating]:
    present = Attendance.objects.filter(
        matchday__league=league,
        matchday__status__in=Matchday.PLAYED,
        matchday__is_final=False,
        status=Attendance.Status.PRESENT,
    ).order_by("matchday__opens_at", "matchday", "table__number", "position", "entry")
    days: dict[int, dict[int | None, list[int]]] = defaultdict(lambda: defaultdict(list))
    for day, table, entry in present.values_list("matchday", "table", "entry"):
        days[day][table].append(entry)
    return [
        Seating(
            tables=tuple(tuple(seats) for table, seats in day.items() if table is not None),
            byes=tuple(day.get(None, ())),
        )
        for day in days.values()
    ]


def _mixer_plan(league: League, entrants: Sequence[int], history: list[Seating]) -> list[Seating]:
    """The stored plan while it holds, and otherwise a new one for the rest of the season."""
    ahead = league.matchdays.filter(status__in=Matchday.AHEAD, is_final=False).count()
    plan = [Seating(tuple(map(tuple, tables)), tuple(byes)) for tables, byes in league.plan]
    played = len(history)
    if (
        len(plan) == played + ahead
        and [day.tables for day in plan[:played]] == [day.tables for day in history]
        and set(plan[played].byes).union(*plan[played].tables) == set(entrants)
    ):
        return plan
    return history + plan_mixer(
        entrants=entrants,
        table_size=league.table_size,
        legal_sizes=league.rules.PLAYERS,
        matchdays=ahead,
        history=history,
        seed=league.seed,
    )


def _ranking(league: League, entrants: Sequence[int]) -> list[int]:
    wanted = set(entrants)
    return [row.entry_id for row in standings_of(league).rows if row.entry_id in wanted]
