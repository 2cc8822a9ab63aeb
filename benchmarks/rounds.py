"""Seeded rounds between bots, which are asked as the site asks them, without its pauses."""

from collections.abc import Iterator, Sequence
from random import Random
from time import process_time
from typing import Any, NamedTuple

from games.protocols.bots import Bot, Level
from games.protocols.rules import AnyGame
from games.registry import GAMES, bots_of

Lineup = tuple[Level, ...]


class Move(NamedTuple):
    before: Any
    seat: int
    action: str
    after: Any
    #: The processor time of the bot's answer, without making its views.
    seconds: float


class Result(NamedTuple):
    """One round. Seat 0 opened it."""

    lineup: Lineup
    scores: tuple[int, ...]
    ending: str
    #: How often a seat used a fresh turn's time.
    turns: int
    #: For each seat, the time of each of its moves.
    seconds: tuple[list[float], ...]

    @property
    def leaders(self) -> list[int]:
        """The seats with the best score. In a draw there are several."""
        return [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]


def moves(game: AnyGame, bots: Sequence[Bot], seed: int) -> Iterator[Move]:
    """The seed settles the deal and each seat's luck, whichever bot sits there."""
    rng = Random(f"{len(bots)} {seed}")
    state = game.start(players=len(bots), first=0, equipment={}, deal=game.deal({}, rng))
    seeds = [rng.getrandbits(32) for _ in bots]
    views: list[list[Any]] = [[] for _ in bots]
    while game.turn(state) is not None:
        for seat, seen in enumerate(views):
            seen.append(game.view(state, seat))
        for seat in game.actors(state):
            started = process_time()
            action = bots[seat](views[seat], seeds[seat])
            seconds = process_time() - started
            if action:
                break
        else:
            raise RuntimeError(f"The bot in seat {seat} did not move, with seed {seed}.")
        before, state = state, game.apply(state, seat, action)
        yield Move(before, seat, action, state, seconds)


def play_round(key: str, lineup: Lineup, seed: int) -> Result:
    game = GAMES[key]
    played = list(moves(game, [bots_of(key)[level] for level in lineup], seed))
    return Result(
        lineup,
        scores=game.scores(played[-1].after),
        ending=_ending(played[-1].after),
        turns=sum(
            move.seat == game.turn(move.before) and not game.clock_runs_on(move.before)
            for move in played
        ),
        seconds=tuple(
            [move.seconds for move in played if move.seat == seat] for seat in range(len(lineup))
        ),
    )


def play_deal(key: str, lineup: Lineup, seed: int) -> list[Result]:
    """One round for each different rotation of the lineup."""
    rotations = dict.fromkeys(lineup[shift:] + lineup[:shift] for shift in range(len(lineup)))
    return [play_round(key, rotation, seed) for rotation in rotations]


def _ending(state: Any) -> str:
    return f"{state.ending} while {state.phase}" if hasattr(state, "phase") else str(state.ending)
