"""A league's table, read from its seats in two queries."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from django.db.models import Exists, F, OuterRef

from core.names import label
from games.models import Match
from leagues.models import Attendance, League, Matchday
from leagues.selectors.disputed import open_disputes
from leagues.standings import (
    Away,
    Day,
    Entrant,
    Season,
    SeatResult,
    Standings,
    TableResult,
    Terms,
    rank,
)
from leagues.terms import Missed, Scoring, TieBreak

_AWAY = {Attendance.Status.PRESENT: Away.BYE, Attendance.Status.EXCUSED: Away.EXCUSED}


def standings_of(league: League, *, matchdays: Collection[int] | None = None) -> Standings:
    """Count the matchdays of these numbers, or all that have opened, with the results so far."""
    return rank(season_of(league, matchdays=matchdays))


def season_of(league: League, *, matchdays: Collection[int] | None = None) -> Season:
    attendances = Attendance.objects.filter(
        matchday__league=league, matchday__status__in=Matchday.PLAYED
    )
    if matchdays is not None:
        attendances = attendances.filter(matchday__number__in=matchdays)
    by_day = defaultdict(list)
    for line in attendances.order_by("matchday__number", "seat__place", "position").values(
        "entry",
        "status",
        number=F("matchday__number"),
        is_final=F("matchday__is_final"),
        stand_in=F("substitute__name"),
        stand_in_number=F("substitute__namesake"),
        total=F("seat__total"),
        place=F("seat__place"),
        forfeited=F("seat__forfeited"),
        match=F("seat__match"),
        match_status=F("seat__match__status"),
        was_called_off=F("seat__match__was_called_off"),
        is_disputed=Exists(open_disputes().filter(match=OuterRef("seat__match"))),
    ):
        by_day[line["number"]].append(line)
    # Read second, so that it holds everybody who was seated a moment ago.
    entries = league.entries.values_list(
        "pk", "member__name", "member__namesake", "withdrawn_at", "member__user__public_id"
    )
    entrants = [
        Entrant(pk, label(name, number), bool(left), player)
        for pk, name, number, left, player in entries
    ]
    return Season(_terms(league), entrants, [_day(lines) for lines in by_day.values()])


def _day(lines: Sequence[Any]) -> Day:
    away, by_match = {}, defaultdict(list)
    for line in lines:
        if line["match"]:
            by_match[line["match"]].append(line)
        else:
            away[line["entry"]] = _AWAY.get(line["status"], Away.ABSENT)
    tables = [_table(seated) for seated in by_match.values()]
    return Day(lines[0]["number"], tables, away, lines[0]["is_final"])


def _table(lines: Sequence[Any]) -> TableResult:
    return TableResult(
        seats=[
            SeatResult(
                entry_id=line["entry"],
                total=line["total"],
                place=line["place"] or 0,
                forfeited=line["forfeited"],
                substitute=label(line["stand_in"] or "", line["stand_in_number"]),
            )
            for line in lines
        ],
        match_id=lines[0]["match"],
        is_over=lines[0]["match_status"] == Match.Status.FINISHED,
        was_called_off=lines[0]["was_called_off"],
        is_disputed=lines[0]["is_disputed"],
    )


def _terms(league: League) -> Terms:
    return Terms(
        scoring=Scoring(league.scoring),
        tie_breaks=tuple(map(TieBreak, league.tie_breaks)),
        best_matchdays=league.best_matchdays,
        absence_earns=Missed(league.absence_earns),
        excuse_earns=Missed(league.excuse_earns),
        late_entry_earns=Missed(league.late_entry_earns),
        substitutes_count=league.substitutes_count,
        walkover_earns_bye=league.walkover_earns_bye,
    )
