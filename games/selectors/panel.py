"""What the panel beside the board shows, as values that a rendered part can be cached by."""

from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from games.selectors.seats import PublicSeat
from games.selectors.sheet import Column


class SheetRow(NamedTuple):
    seat: PublicSeat
    scores: tuple[tuple[Column, int | None], ...]
    adjustment: int


class ScoreSheet(NamedTuple):
    columns: tuple[Column, ...]
    rows: tuple[SheetRow, ...]
    is_adjusted: bool


class StatedTerms(NamedTuple):
    game_name: str
    agreed_rounds: int
    turn_time: timedelta
    timeout_limit: int
    is_sealed: bool
    arrive_time: timedelta
    #: None on a live clock.
    reserve_time: timedelta | None
    has_used_reserve: bool


class Menu(NamedTuple):
    """What decides the viewer's buttons."""

    match_id: UUID
    game: str
    is_seated: bool
    is_finished: bool
    has_record: bool
    has_disputes: bool
    can_resign: bool
