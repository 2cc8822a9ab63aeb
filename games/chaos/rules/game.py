"""Chaos behind the `Game` protocol."""

from collections.abc import Sequence
from random import Random

from core.input_errors import Illegal, gettext_noop
from games.chaos.rules import options
from games.chaos.rules.board import START_ROWS, Side
from games.chaos.rules.dealing import deal, read_equipment, start
from games.chaos.rules.following import follow_pieces, guess_values
from games.chaos.rules.hints import hints
from games.chaos.rules.late import check_late
from games.chaos.rules.notation import PASS, Step, parse_action
from games.chaos.rules.state import PLAYERS, State
from games.chaos.rules.storage import dump, load
from games.chaos.rules.turns import apply
from games.chaos.rules.view import hindsight, scores, view
from games.chaos.rules.view_json import dump_view

__all__ = [
    "KEY",
    "NAME",
    "PLAYERS",
    "SCORES_BELOW_ZERO",
    "actors",
    "apply",
    "check_late",
    "check_scores",
    "clock_runs_on",
    "deal",
    "discloses",
    "dump",
    "dump_view",
    "follow_pieces",
    "guess_values",
    "hindsight",
    "hints",
    "legal_actions",
    "load",
    "read_equipment",
    "scores",
    "seconds_to_watch",
    "start",
    "timeout_action",
    "turn",
    "typical_turns",
    "view",
]

KEY = "chaos"
NAME = "Chaos"
SCORES_BELOW_ZERO = False


def turn(state: State) -> int | None:
    return state.turn


def actors(state: State) -> tuple[int, ...]:
    if state.turn is None:
        return ()
    others = ((state.turn + step) % state.players for step in range(1, state.players))
    return (*(seat for seat in others if options.challengeable(view(state, seat))), state.turn)


def clock_runs_on(state: State) -> bool:
    # A search outlasts its first action only if that turned up another seat's piece.
    return state.search is not None and bool(state.search.turned)


def discloses(state: State, action: str) -> bool:
    return action != PASS and not isinstance(parse_action(action), Step)


def check_scores(scores: Sequence[int]) -> None:
    pieces = len(START_ROWS[Side(0)]) * (2 if len(scores) == 2 else 1)
    if any(score not in range(pieces + 1) for score in scores):
        raise Illegal(
            gettext_noop("A player scores their pieces at home: 0 to %(most)s."), most=pieces
        )


def typical_turns(players: int) -> int:
    return 90 if players == 3 else 120  # The means among casual bots: see docs/figures.md.


def seconds_to_watch(moves: int) -> int:
    return 4 * moves  # Each is played on the board in turn, with a breath after it.


def legal_actions(state: State, seat: int) -> list[str]:
    return options.legal_actions(view(state, seat))


def timeout_action(state: State, rng: Random) -> str:
    return options.timeout_action(view(state, state.turn), rng)
