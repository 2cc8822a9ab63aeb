"""What one seat, or a spectator, may see of a round."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.chaos.rules.board import SIDES, Side, Square
from games.chaos.rules.state import Ending, LastMove, Search, Sighting, State


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    ending: Ending
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """Fields that `State` has too mean what they mean there.

    `last_moves` and `sightings` carry the numbers of their actions. A page that remembers the
    `actions` it last showed can play those with higher numbers in order, and each only once.
    """

    #: None for a spectator.
    seat: int | None
    holders: tuple[int, ...]
    turn: int | None
    side: Side | None
    skipped: tuple[Side, ...]
    #: The occupied squares, sorted.
    pieces: tuple[Square, ...]
    #: Sorted.
    arrived: tuple[Square, ...]
    left: tuple[int, ...]
    actions: int
    last_moves: tuple[LastMove, ...]
    #: Since the seat's last turn. A spectator gets those since anybody's, which all seats see.
    sightings: tuple[Sighting, ...]
    search: Search | None
    turns: int
    idle_turns: int
    #: Sorted by square. None from the first action until the round is over.
    colours: Mapping[Square, Side] | None
    #: None until the round is over.
    outcome: Outcome | None

    @property
    def players(self) -> int:
        return len(set(self.holders))

    @property
    def own_sides(self) -> tuple[Side, ...]:
        return tuple(
            side for side, seat in zip(SIDES, self.holders, strict=False) if seat == self.seat
        )

    @property
    def to_move(self) -> bool:
        """Whether the viewer may move or pass."""
        return self.search is None and self.turn is not None and self.turn == self.seat

    @property
    def searching(self) -> bool:
        return self.search is not None and self.search.seat == self.seat


def view(state: State, seat: int | None) -> View:
    return _view(state, seat, face_up=state.actions == 0 or state.ending is not None)


def hindsight(state: State) -> View:
    return _view(state, None, face_up=True)


def scores(state: State) -> tuple[int, ...]:
    return tuple(sum(map(state.at_home, state.pieces_of(seat))) for seat in range(state.players))


def _view(state: State, seat: int | None, *, face_up: bool) -> View:
    since = max(map(state.last_turn, state.holders)) if seat is None else state.last_turn(seat)
    return View(
        seat=seat,
        holders=state.holders,
        turn=state.turn,
        side=state.side,
        skipped=state.skipped,
        pieces=tuple(sorted(state.colours)),
        arrived=tuple(sorted(state.arrived)),
        left=state.left,
        actions=state.actions,
        last_moves=state.last_moves if face_up else tuple(map(_face_down, state.last_moves)),
        sightings=tuple(seen for seen in state.sightings if seen.number > since),
        search=state.search,
        turns=state.turns,
        idle_turns=state.idle_turns,
        colours=dict(sorted(state.colours.items())) if face_up else None,
        outcome=Outcome(ending=state.ending, scores=scores(state)) if state.ending else None,
    )


def _face_down(move: LastMove) -> LastMove:
    return LastMove(move.number, move.side, move.source, move.target, move.open, bluff=None)
