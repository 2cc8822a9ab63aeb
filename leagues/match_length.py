"""How long a slow match takes, and which times suit a clock."""

from math import ceil

from games.forms import new_match
from games.match_length import Estimate, length_of
from games.models import Match
from leagues import limits
from leagues.models import League

#: The turn times, in seconds, that suit each clock. A sealed turn has only the usual one.
TURN_SECONDS: dict[str, list[int]] = {
    Match.ClockKind.LIVE: new_match.TURN_SECONDS,
    Match.ClockKind.CORRESPONDENCE: new_match.SLOW_SECONDS,
}
#: The usual closing date leaves room for a match that takes this many times the estimate.
MARGIN = 1.5


def estimate(league: League) -> Estimate:
    time = league.arrive_time if league.is_sealed else league.turn_time
    return length_of(league.game, players=league.table_size, rounds=league.agreed_rounds, time=time)


def overruns(league: League) -> bool:
    return league.is_slow and estimate(league).likely_days > league.days_to_play


def usual_turn_seconds(league: League) -> int:
    return 24 * 3600 if league.clock_kind == Match.ClockKind.CORRESPONDENCE else 120


def usual_days_to_play(league: League) -> int:
    """One day, or on a slow clock enough whole weeks for the match."""
    if not league.is_slow:
        return 1
    return min(7 * ceil(estimate(league).likely_days * MARGIN / 7), limits.MAX_DAYS)
