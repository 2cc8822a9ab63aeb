"""Pure: from a season's results to its table. Every figure is an exact fraction."""

from leagues.standings.ranking import Row, Standings, rank
from leagues.standings.scores import Kind, Score
from leagues.standings.season import Away, Day, Entrant, Season, SeatResult, TableResult, Terms

__all__ = [
    "Away",
    "Day",
    "Entrant",
    "Kind",
    "Row",
    "Score",
    "Season",
    "SeatResult",
    "Standings",
    "TableResult",
    "Terms",
    "rank",
]
