"""What each matchday is worth to each entrant, whether or not they played."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from uuid import UUID

from leagues.standings.figures import ZERO, average, mean, points_of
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
    points: Fraction | None = None
    #: Not among the entrant's best matchdays.
    dropped: bool = False
    #: Disputed, or not played for on a matchday whose other tables may yet change it.
    provisional: bool = False
    #: Every opponent forfeited, so it earns at least what a bye would.
    walkover: bool = False
    # What it adds to the tie-breaks.
    wins: Fraction = ZERO
    share: Fraction = ZERO
    strength: Fraction = ZERO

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
    results = [_results(day, terms) for day in days]

    counted: defaultdict[int, list[Fraction]] = defaultdict(list)
    walkovers: defaultdict[int, list[Fraction]] = defaultdict(list)
    for sheet, earned in zip(sheets, results, strict=True):
        lowest = min([ZERO, *earned.values()])
        for entry, score in sheet.items():
            if score.played:
                score.points = earned[entry]
                score.provisional = score.disputed
                score.walkover = terms.walkover_earns_bye and score.played[1].is_walkover
                (walkovers if score.walkover else counted)[entry].append(score.points)
            elif score.kind in _STAYED_AWAY and _rule(score.kind, terms) is Missed.WORST:
                # Or skipping a bad evening would raise the average, and with it a bye.
                counted[entry].append(lowest)
    averages = {e: average(counted.get(e, ()), walkovers.get(e, ())) for e in counted | walkovers}
    untried = walkovers.keys() - counted.keys()
    for day, sheet, earned in zip(days, sheets, results, strict=True):
        _score_the_rest(day, sheet, earned, averages, untried, terms)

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


def _results(day: Day, terms: Terms) -> dict[int, Fraction]:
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
    day: Day,
    sheet: Mapping[int, Score],
    results: Mapping[int, Fraction],
    averages: Mapping[int, Fraction],
    untried: Collection[int],
    terms: Terms,
) -> None:
    """The `untried` have an average, but only from walkovers."""
    is_over, is_disputed = day.is_over, day.is_disputed
    if not results and not is_over:
        return  # A bye would otherwise pull ahead of everybody who is still playing.

    usual = _usual(day, results, terms)

    def bye_of(entry: int) -> Fraction:
        return max(averages[entry], usual) if entry in untried else averages.get(entry, usual)

    byes = {entry: bye_of(entry) for entry, score in sheet.items() if score.kind is Kind.BYE}
    worst = min([ZERO, *results.values(), *byes.values()])
    for entry, score in sheet.items():
        if score.kind in (Kind.PLAYED, Kind.PENDING) and not score.walkover:
            continue
        score.provisional = is_disputed or not is_over
        earns = {Missed.WORST: worst, Missed.ZERO: ZERO, Missed.AVERAGE: averages.get(entry, worst)}
        missed = earns[_rule(score.kind, terms)]
        if score.walkover:
            score.points = max(bye_of(entry), results[entry])
        elif score.kind is Kind.FORFEITED:
            score.points = min(missed, results[entry])
        else:
            score.points = byes.get(entry, missed)


def _usual(day: Day, results: Mapping[int, Fraction], terms: Terms) -> Fraction:
    """The matchday's average. Walkovers would drag it down, so they count only for want of play."""
    unplayed = [table for table in day.tables if terms.walkover_earns_bye and table.is_walkover]
    seats = {seat.entry_id: seat for table in unplayed for seat in table.seats}
    played = [points for entry, points in results.items() if entry not in seats]
    return mean(played or [results[entry] for entry, seat in seats.items() if not seat.forfeited])


def _drop_worst(scores: Sequence[Score], *, keep: int) -> None:
    known = [score for score in scores if score.points is not None]
    for score in sorted(known, key=lambda score: score.points or ZERO, reverse=True)[keep:]:
        score.dropped = True
