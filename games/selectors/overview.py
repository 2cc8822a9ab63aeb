"""A player's open matches at a glance. Each shows no more than its table would."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from games.models import Match
from games.rules.clock import Clock, Hold, Phase
from games.selectors.matches import matches_by_deadline, waits_for
from games.selectors.seats import public_seats
from games.selectors.sight import sight_of
from games.selectors.uptime import settle_all

#: Matches after this many are listed without a board.
MAX_BOARDS = 24


@dataclass(frozen=True, kw_only=True)
class Glance:
    id: UUID
    url: str
    game: str
    game_name: str
    occasion: str
    opponents: list[str]
    has_open_seat: bool
    round: int | None
    agreed_rounds: int
    waits_for_you: bool
    mover: str | None
    phase: Phase
    is_slow: bool
    is_on_paper: bool
    is_paused: bool
    is_behind_seal: bool
    deadline: datetime | None
    is_held_for_vacation: bool
    hold_ends: datetime | None
    #: None before the first deal, and past `MAX_BOARDS`.
    view: Any


def matches_with_rounds(player: User) -> list[Match]:
    return list(matches_by_deadline(player).select_related("current_round"))


def overview_for(player: User, open_matches: Iterable[Match] | None = None) -> list[Glance]:
    """Those that wait for the player come first, and each kind is in the order of its deadlines.

    A caller who needs the `matches_with_rounds` too hands them in, so that they are read once.
    """
    if open_matches is None:
        open_matches = matches_with_rounds(player)
    matches = sorted(open_matches, key=lambda match: not waits_for(match, player))
    clocks = settle_all([match.clock for match in matches], timezone.now())
    return [
        _glance(match, player, clock, with_board=index < MAX_BOARDS)
        for index, (match, clock) in enumerate(zip(matches, clocks, strict=True))
    ]


def _glance(match: Match, player: User, clock: Clock, *, with_board: bool) -> Glance:
    seats = public_seats(match, list(match.seats.all()), player.pk)
    you = next(seat for seat in seats if seat.is_you)
    sight = sight_of(match, you.position) if with_board and match.round else None
    own = you.position if sight and sight.shows_own_secrets else None
    return Glance(
        id=match.id,
        url=match.get_absolute_url(),
        game=match.game,
        game_name=match.rules.NAME,
        occasion=match.occasion,
        opponents=[seat.name for seat in seats if not seat.is_you and not seat.is_open],
        has_open_seat=any(seat.is_open for seat in seats),
        round=match.round.number if match.round else None,
        agreed_rounds=match.agreed_rounds,
        waits_for_you=waits_for(match, player),
        mover=next((seat.name for seat in seats if seat.to_move), None),
        phase=clock.phase,
        is_slow=match.is_slow,
        is_on_paper=match.is_on_paper,
        is_paused=match.is_paused,
        is_behind_seal=bool(sight and sight.is_behind_seal),
        deadline=clock.deadline,
        is_held_for_vacation=Hold.VACATION in clock.holds,
        hold_ends=match.hold_ends,
        view=match.rules.view(sight.state, own) if sight else None,
    )
