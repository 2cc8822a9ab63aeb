"""The order of the table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from math import inf
from typing import Any, NamedTuple
from uuid import UUID

from core.names import fold
from leagues.standings.figures import ZERO, total
from leagues.standings.scores import Kind, Score, score_season
from leagues.standings.season import Day, Season, TableResult
from leagues.standings.tie_breaks import add_tie_breaks, direct_points
from leagues.terms import TieBreak


@dataclass(slots=True)
class Row:
    entry_id: int
    name: str
    withdrawn: bool
    player: UUID | None
    points: Fraction
    scores: Sequence[Score]
    final_place: int | None
    place: int = 0
    shares_place: bool = False
    #: In the league's order. Direct meetings are None unless it came to them.
    tie_breaks: dict[TieBreak, Fraction | None] = field(default_factory=dict)
    #: The entries, this one among them, that were level when it came to direct meetings.
    rivals: frozenset[int] = frozenset()
    #: The last tie-break that parted this row from another.
    decided_by: TieBreak | None = None
    #: Each that did, with its figure. They are enough to order the rows that are level.
    parted_by: dict[TieBreak, Fraction | None] = field(default_factory=dict)

    @property
    def pending(self) -> int:
        return sum(score.kind is Kind.PENDING for score in self.scores)

    @property
    def disputed(self) -> int:
        return sum(score.disputed for score in self.scores)

    def adds(self, score: Score, tie_break: TieBreak) -> Fraction:
        """What one of this row's matchdays adds to a tie-break."""
        match tie_break:
            case TieBreak.WINS:
                return score.wins
            case TieBreak.SHARE:
                return score.share
            case TieBreak.STRENGTH:
                return score.strength
        return direct_points(score, self.rivals)


class Standings(NamedTuple):
    rows: list[Row]
    tie_breaks: Sequence[TieBreak]
    #: The matchdays that earn points: each row has a score for each.
    days: Sequence[Day]
    #: The final table, once it has a result.
    final: TableResult | None
    #: Whether a table is still playing.
    is_playing: bool
    #: Whether a table's result is under an open dispute.
    is_disputed: bool

    @property
    def is_provisional(self) -> bool:
        return self.is_playing or self.is_disputed

    @property
    def has_results(self) -> bool:
        tables = (table for day in self.days for table in day.tables)
        return self.final is not None or any(table.has_result for table in tables)

    @property
    def leaders(self) -> list[Row]:
        return [row for row in self.rows if row.place == 1]


def rank(season: Season) -> Standings:
    """Finalists come first and the withdrawn last. Then points decide, and then the tie-breaks."""
    finals = (table for day in season.days if day.is_final for table in day.tables)
    final = next((table for table in finals if table.has_result), None)
    rows = _rows(season, final)
    order = season.terms.tie_breaks
    ranked: list[Row] = []
    for level in _groups(rows, lambda row: (row.withdrawn, row.final_place or inf, -row.points)):
        for tied in _break_tie(level, order):
            for row in tied:
                row.place, row.shares_place = len(ranked) + 1, len(tied) > 1
            ranked += sorted(tied, key=lambda row: (fold(row.name), row.entry_id))
    return Standings(
        rows=ranked,
        tie_breaks=order,
        days=[day for day in season.days if not day.is_final],
        final=final,
        is_playing=not all(day.is_over for day in season.days),
        is_disputed=any(day.is_disputed for day in season.days),
    )


def _rows(season: Season, final: TableResult | None) -> list[Row]:
    scores = score_season(season)
    points = {
        entry: total(score.points for score in own if score.points and not score.dropped)
        for entry, own in scores.items()
    }
    add_tie_breaks(scores, points)
    finalists = {
        seat.entry_id: seat.place
        for seat in (final.seats if final else ())
        if season.terms.substitutes_count or not seat.substitute
    }
    rows = [
        Row(entry, name, withdrawn, player, points[entry], scores[entry], finalists.get(entry))
        for entry, name, withdrawn, player in season.entrants
    ]
    for row in rows:
        for tie_break in season.terms.tie_breaks:
            is_direct = tie_break is TieBreak.DIRECT
            row.tie_breaks[tie_break] = None if is_direct else _total(row, tie_break)
    return rows


def _break_tie(level: list[Row], order: Sequence[TieBreak]) -> Iterator[list[Row]]:
    """These rows from best to worst, in groups that nothing parts."""
    if len(level) == 1 or not order:
        yield level
        return
    tie_break = order[0]
    if tie_break is TieBreak.DIRECT:
        rivals = frozenset(row.entry_id for row in level)
        for row in level:
            row.rivals = rivals
            row.tie_breaks[tie_break] = _total(row, tie_break)
    groups = _groups(level, lambda row: -(row.tie_breaks[tie_break] or ZERO))
    if len(groups) > 1:
        for row in level:
            row.decided_by = tie_break
            row.parted_by[tie_break] = row.tie_breaks[tie_break]
    for group in groups:
        yield from _break_tie(group, order[1:])


def _total(row: Row, tie_break: TieBreak) -> Fraction:
    return total(row.adds(score, tie_break) for score in row.scores)


def _groups(rows: list[Row], key: Callable[[Row], Any]) -> list[list[Row]]:
    return [list(group) for _, group in groupby(sorted(rows, key=key), key)]
