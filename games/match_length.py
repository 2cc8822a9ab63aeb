"""How long a slow match takes."""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from games.registry import GAMES

DAY = timedelta(days=1)
#: An assumption, which the forms state: on average a player uses this much of a turn's time.
SHARE_USED = 1 / 4


@dataclass(frozen=True)
class Estimate:
    turns: int
    likely_days: int
    slowest_days: int


def length_of(game: str, *, players: int, rounds: int, time: timedelta) -> Estimate:
    """`time` is that for a turn, or to open a sealed one."""
    turns = GAMES[game].typical_turns(players) * rounds
    days = turns * time / DAY
    return Estimate(turns, ceil(days * SHARE_USED), ceil(days))
