"""Sealed and correspondence matches, with two days for a turn."""

from games.selectors.table import table_for
from games.services import seals
from tests.support.matches import fresh, play, seat_at, started_match

DAY = 86400


def sealed(*holders, **terms):
    return started_match(*holders, clock_kind="sealed", arrive_seconds=2 * DAY, **terms)


def slow(**terms):
    return started_match(clock_kind="correspondence", turn_seconds=2 * DAY, **terms)


def open_and_play(match, action=None):
    seals.open_turn(seat=seat_at(match, fresh(match).turn))
    return play(match, action)


def table(match, position):
    viewer = None if position is None else seat_at(match, position).player
    return table_for(match_id=match.id, viewer=viewer)
