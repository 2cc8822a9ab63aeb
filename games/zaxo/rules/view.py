"""What one seat, or a spectator, may see of a round."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from games.zaxo.rules.grid import Cell
from games.zaxo.rules.layout import Layout
from games.zaxo.rules.lines import Line, winning_lines
from games.zaxo.rules.scoring import scores
from games.zaxo.rules.state import Ending, Hand, LastMove, Phase, State
from games.zaxo.rules.tiles import NAMES, Tile


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    ending: Ending
    #: None after a draw.
    winner: int | None
    lines: tuple[Line, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """Fields that `State` has too mean what they mean there."""

    #: None for a spectator.
    seat: int | None
    turn: int | None
    phase: Phase
    layout: Layout
    jokers: tuple[Cell, ...]
    #: Empty for a spectator. While rebuilding, the tiles that the seat has set aside.
    hand: Hand
    hand_sizes: tuple[int, ...]
    stock_size: int
    #: All the tiles that the round is played with, sorted.
    tile_set: tuple[Tile, ...]
    last_moves: tuple[LastMove, ...]
    locked: Cell | None
    rebuilding_turns: int
    two_tiles_allowed: bool
    stock_just_dealt: bool
    #: None until the round is over.
    outcome: Outcome | None

    @property
    def to_move(self) -> bool:
        return self.turn is not None and self.turn == self.seat

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles in other hands and in the stock, sorted."""
        seen = Counter(chain(self.hand, _on_the_table(self.layout, self.jokers)))
        return tuple((Counter(self.tile_set) - seen).elements())


def view(state: State, seat: int | None) -> View:
    on_the_table = _on_the_table(state.layout, state.jokers)
    return View(
        seat=seat,
        turn=state.turn,
        phase=state.phase,
        layout=dict(state.layout),
        jokers=state.jokers,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        stock_size=len(state.stock),
        tile_set=tuple(sorted(chain(on_the_table, state.stock, *state.hands))),
        last_moves=state.last_moves,
        locked=state.locked,
        rebuilding_turns=state.rebuilding_turns,
        two_tiles_allowed=state.two_tiles_allowed,
        stock_just_dealt=state.stock_just_dealt,
        outcome=_outcome(state),
    )


def _on_the_table(layout: Layout, jokers: tuple[Cell, ...]) -> list[Tile]:
    return [NAMES[face] for cell, face in layout.items() if cell not in jokers]


def _outcome(state: State) -> Outcome | None:
    if state.ending is None:
        return None
    won = state.winner is not None
    lines = winning_lines(state.layout, state.last_moves[-1].laid[-1]) if won else ()
    return Outcome(ending=state.ending, winner=state.winner, lines=lines, scores=scores(state))
