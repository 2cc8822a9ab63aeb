"""How long a slow match takes, and which times suit a clock."""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from games.forms import new_match
from games.models import Match
from leagues import limits
from leagues.models import League

DAY = timedelta(days=1)
#: The turn times, in seconds, that suit each clock. A sealed turn has only the usual one.
TURN_SECONDS: dict[str, list[int]] = {
    Match.ClockKind.LIVE: new_match.TURN_SECONDS,
    Match.ClockKind.CORRESPONDENCE: new_match.SLOW_SECONDS,
}
#: An assumption, which the form states: on average a player uses this much of a turn's time.
SHARE_USED = 1 / 4
#: The usual closing date leaves room for a match that takes this many times the estimate.
MARGIN = 1.5


@dataclass(frozen=True)
class Estimate:
    turns: int
    likely_days: int
    slowest_days: int


def estimate(league: League) -> Estimate:
    turns = league.rules.typical_turns(league.table_size) * league.agreed_rounds
    days = turns * (league.arrive_time if league.is_sealed else league.turn_time) / DAY
    return Estimate(turns, ceil(days * SHARE_USED), ceil(days))


def overruns(league: League) -> bool:
    return league.is_slow and estimate(league).likely_days > league.days_to_play


def usual_turn_seconds(league: League) -> int:
    return 24 * 3600 if league.clock_kind == Match.ClockKind.CORRESPONDENCE else 120


def usual_days_to_play(league: League) -> int:
    """One day, or on a slow clock enough whole weeks for the match."""
    if not league.is_slow:
        return 1
    return min(7 * ceil(estimate(league).likely_days * MARGIN / 7), limits.MAX_DAYS)
