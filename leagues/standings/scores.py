"""What each matchday is worth to each entrant, whether or not they played."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from uuid import UUID

from leagues.standings.figures import ZERO, mean, points_of
from leagues.standings.season import Away, Day, Season, SeatResult, TableResult, Terms
from leagues.terms import Missed


class Kind(StrEnum):
    PLAYED = "played"
    PENDING = "pending"
    FORFEITED = "forfeited"
    BYE = "bye"
    EXCUSED = "excused"
    ABSENT = "absent"
    LATE = "late"


@dataclass(slots=True)
class Score:
    """One entrant's matchday."""

    matchday: int
    kind: Kind
    table: TableResult | None = None
    seat: SeatResult | None = None
    #: None while there is no result to go by.
    points: Decimal | None = None
    #: Not among the entrant's best matchdays.
    dropped: bool = False
    #: Disputed, or not played for on a matchday whose other tables may yet change it.
    provisional: bool = False
    # What it adds to the tie-breaks.
    wins: Decimal = ZERO
    share: Decimal = ZERO
    strength: Decimal = ZERO

    @property
    def match_id(self) -> UUID | None:
        return self.table.match_id if self.table else None

    @property
    def disputed(self) -> bool:
        return self.table is not None and self.table.is_disputed

    @property
    def played(self) -> tuple[SeatResult, TableResult] | None:
        if self.kind is Kind.PLAYED and self.seat and self.table:
            return self.seat, self.table
        return None


_AWAY = {Away.BYE: Kind.BYE, Away.EXCUSED: Kind.EXCUSED, Away.ABSENT: Kind.ABSENT, None: Kind.LATE}
_STAYED_AWAY = {Kind.ABSENT, Kind.EXCUSED, Kind.FORFEITED}


def score_season(season: Season) -> dict[int, list[Score]]:
    """By entry, a score for each matchday but the final."""
    terms = season.terms
    days = [day for day in season.days if not day.is_final]
    sheets = [_sheet(day, season) for day in days]

    counted = defaultdict(list)
    for day, sheet in zip(days, sheets, strict=True):
        lowest = min([ZERO, *_results(day, terms).values()])
        for entry, score in sheet.items():
            if score.played:
                score.points = points_of(*score.played, terms.scoring)
                score.provisional = score.disputed
                counted[entry].append(score.points)
            elif score.kind in _STAYED_AWAY and _rule(score.kind, terms) is Missed.WORST:
                # Or skipping a bad evening would raise the average, and with it a bye.
                counted[entry].append(lowest)
    averages = {entry: mean(points) for entry, points in counted.items()}
    for day, sheet in zip(days, sheets, strict=True):
        _score_the_rest(day, sheet, averages, terms)

    scores = {e.entry_id: [sheet[e.entry_id] for sheet in sheets] for e in season.entrants}
    if terms.best_matchdays:
        for own in scores.values():
            _drop_worst(own, keep=terms.best_matchdays)
    return scores


def _sheet(day: Day, season: Season) -> dict[int, Score]:
    sheet = {
        seat.entry_id: Score(day.number, _kind_of(seat, table, season.terms), table, seat)
        for table in day.tables
        for seat in table.seats
    }
    for entry, *_ in season.entrants:
        if entry not in sheet:
            sheet[entry] = Score(day.number, _AWAY[day.away.get(entry)])
    return sheet


def _kind_of(seat: SeatResult, table: TableResult, terms: Terms) -> Kind:
    if seat.substitute and not terms.substitutes_count:
        return Kind.EXCUSED
    if not table.is_over:
        return Kind.PENDING
    if table.was_called_off:
        return Kind.ABSENT if seat.forfeited else Kind.BYE
    return Kind.FORFEITED if seat.forfeited else Kind.PLAYED


def _results(day: Day, terms: Terms) -> dict[int, Decimal]:
    return {
        seat.entry_id: points_of(seat, table, terms.scoring)
        for table in day.tables
        if table.has_result
        for seat in table.seats
    }


def _rule(kind: Kind, terms: Terms) -> Missed:
    rules = {Kind.EXCUSED: terms.excuse_earns, Kind.LATE: terms.late_entry_earns}
    return Missed(rules.get(kind, terms.absence_earns))


def _score_the_rest(
    day: Day, sheet: Mapping[int, Score], averages: Mapping[int, Decimal], terms: Terms
) -> None:
    results = _results(day, terms)
    is_over, is_disputed = day.is_over, day.is_disputed
    if not results and not is_over:
        return  # A bye would otherwise pull ahead of everybody who is still playing.

    usual = mean(results.values())
    byes = {e: averages.get(e, usual) for e, score in sheet.items() if score.kind is Kind.BYE}
    worst = min([ZERO, *results.values(), *byes.values()])
    for entry, score in sheet.items():
        if score.kind in (Kind.PLAYED, Kind.PENDING):
            continue
        score.provisional = is_disputed or not is_over
        earns = {Missed.WORST: worst, Missed.ZERO: ZERO, Missed.AVERAGE: averages.get(entry, worst)}
        missed = earns[_rule(score.kind, terms)]
        if score.kind is Kind.FORFEITED:
            score.points = min(missed, results[entry])
        else:
            score.points = byes.get(entry, missed)


def _drop_worst(scores: Sequence[Score], *, keep: int) -> None:
    known = [score for score in scores if score.points is not None]
    for score in sorted(known, key=lambda score: -(score.points or ZERO))[keep:]:
        score.dropped = True
