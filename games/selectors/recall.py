"""The moves that a player of a slow round has missed, and their guesses."""

from functools import cached_property
from typing import Any

from games.models import Move, Round
from games.selectors.history import states_of
from games.selectors.sight import Sight


class Recall:
    def __init__(self, round_: Round, sight: Sight, *, position: int, player_id: int) -> None:
        self._round = round_
        self._rules = round_.match.rules
        self._sight = sight
        self._position = position
        self._player_id = player_id

    @cached_property
    def missed(self) -> list[Any]:
        """A spectator's view after each move since the seat's own last one, oldest first."""
        own = [n for n, move in enumerate(self._moves, 1) if move.seat.position == self._position]
        seen = max(own, default=0)
        if seen == len(self._moves):
            return []
        return [self._rules.view(state, None) for state in self._states[seen + 1 :]]

    @cached_property
    def guess_values(self) -> range:
        return self._rules.guess_values(self._rules.view(self._sight.state, None))

    @cached_property
    def guesses(self) -> dict[str, int]:
        """The player's guess for each place whose piece bears one."""
        if not self.guess_values:
            return {}
        stored = self._round.guesses.filter(player=self._player_id)
        values = dict(stored.values_list("piece", "value"))
        pieces = self._rules.follow_pieces(self._states) if values else {}
        return {place: values[piece] for place, piece in pieces.items() if piece in values}

    @cached_property
    def _moves(self) -> list[Move]:
        return self._sight.moves

    @cached_property
    def _states(self) -> list[Any]:
        return states_of(self._round, self._moves)
