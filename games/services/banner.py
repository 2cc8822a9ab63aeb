"""Waking the banners of the players for whom a table begins or ceases to wait."""

from collections.abc import Iterable

from core.live.hub import CHANGED, announce
from games.models import Match
from games.rules.clock import Phase
from games.selectors.banner import stream_of
from games.services.locked import LockedMatch


def called_positions(match: Match) -> set[int]:
    """The seats whose banner may show the match as it stands."""
    if match.clock_phase in {Phase.WAITING, Phase.BETWEEN} and not match.is_slow:
        return set(range(match.players))
    return set() if match.turn is None or match.is_on_slow_time else {match.turn}


def wake_banners(locked: LockedMatch, positions: Iterable[int]) -> None:
    for position in positions:
        if player_id := locked.seats[position].player_id:
            wake_banner(player_id, locked.match, locked.news)


def wake_banner(player_id: int, match: Match, event: str = CHANGED) -> None:
    """The table's own pages listen under its id and are spared, so a move costs no request more."""
    announce(stream_of(player_id), event, spared_page=str(match.id))
