"""Zaxo behind the `Game` protocol."""

from collections.abc import Sequence
from random import Random

from core.input_errors import Illegal, gettext_noop
from games.zaxo.rules import options
from games.zaxo.rules.dealing import deal, start
from games.zaxo.rules.equipment import read_equipment
from games.zaxo.rules.hints import hints
from games.zaxo.rules.scoring import check_scores, scores
from games.zaxo.rules.state import PLAYERS, Phase, State
from games.zaxo.rules.storage import dump, load
from games.zaxo.rules.turns import apply
from games.zaxo.rules.view import View, view
from games.zaxo.rules.view_json import dump_view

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

KEY = "zaxo"
NAME = "Zaxo"
SCORES_BELOW_ZERO = True


def turn(state: State) -> int | None:
    return state.turn


def actors(state: State) -> tuple[int, ...]:
    return () if state.turn is None else (state.turn,)


def clock_runs_on(state: State) -> bool:
    return False


def check_late(state: State, seat: int, action: str, missed: Sequence[str]) -> None:
    raise Illegal(gettext_noop("The match has moved on since you saw it, so that was not played."))


def discloses(state: State, action: str) -> bool:
    # Two players hold all the tiles between them, so each can work out the other's.
    return state.phase is Phase.LAYING and len(state.hands) > 2


def typical_turns(players: int) -> int:
    return 70  # The mean among casual bots, at any size of table: see docs/figures.md.


def seconds_to_watch(moves: int) -> int:
    return 0  # All that was laid is there to see.


def hindsight(state: State) -> View:
    return view(state, None)


def guess_values(view: View) -> range:
    return range(0)  # Every tile on the table lies face up.


def follow_pieces(states: Sequence[State]) -> dict[str, str]:
    return {}


def legal_actions(state: State, seat: int) -> list[str]:
    return options.legal_actions(view(state, seat))


def timeout_action(state: State, rng: Random) -> str:
    return options.random_action(view(state, state.turn), rng)
