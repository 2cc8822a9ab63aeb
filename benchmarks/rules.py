"""What the rules and the bots cost: `python -m benchmarks.rules`.

Each job is timed once in every position of seeded rounds, two for each size of table. Zaxo's are
played at random, declining wins, so that they run through both phases and leave many wins open.
Chaos's are played by medium bots, and once more with most turns spent sideways, so that they last
all 400 turns. A Chaos bot's time includes making every view of the round so far. Times are
processor time. The baseline, a state's JSON written and read back, lets figures from different
machines be compared.
"""

import json
import platform
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import Any, NamedTuple

from games.chaos.rules import game as chaos
from games.chaos.rules.board import FIELD, PROGRESS
from games.chaos.rules.options import steps
from games.chaos.rules.state import MAX_IDLE_TURNS
from games.chaos.rules.view import View
from games.protocols.bots import Bot, Level
from games.protocols.rules import AnyGame
from games.registry import bots_of
from games.zaxo.rules import game as zaxo
from games.zaxo.rules.state import Phase

SEEDS = range(2)
BASELINE = "baseline: JSON"


class Position(NamedTuple):
    #: From the deal to this position.
    states: Sequence[Any]
    seat: int
    action: str


def zaxo_positions() -> Iterator[Position]:
    for players in zaxo.PLAYERS:
        for seed in SEEDS:
            rng = Random(f"{players} {seed}")
            state = zaxo.start(players=players, first=0, equipment={}, deal=zaxo.deal({}, rng))
            while (seat := state.turn) is not None:
                action = zaxo.timeout_action(state, rng)
                # Zaxo's bots can do without the earlier positions.
                yield Position([state], seat, action)
                state = zaxo.apply(state, seat, action)


def chaos_round(bots: Sequence[Bot], seed: int) -> Iterator[Position]:
    states = [chaos.start(players=len(bots), first=seed % len(bots), equipment={}, deal={})]
    views: list[list[View]] = [[] for _ in bots]
    while (state := states[-1]).turn is not None:
        for seat, seen in enumerate(views):
            seen.append(chaos.view(state, seat))
        for seat in chaos.actors(state):
            if action := bots[seat](views[seat], 10 * seed + seat):
                yield Position(list(states), seat, action)
                states.append(chaos.apply(state, seat, action))
                break


def chaos_positions(bot: Bot) -> list[Position]:
    tables = [([bot] * players, seed) for players in chaos.PLAYERS for seed in SEEDS]
    return [position for bots, seed in tables for position in chaos_round(bots, seed)]


def dawdler(views: Sequence[View], seed: int) -> str | None:
    """Goes forward only to keep the round alive."""
    view = views[-1]
    if view.side is None or not view.to_move:
        return None
    rows, must = PROGRESS[view.side], view.idle_turns >= MAX_IDLE_TURNS // 2
    choices = [
        str(step)
        for step in steps(view)
        if step.target in FIELD and (rows[step.target] > rows[step.source]) == must
    ]
    return Random(f"{seed} {view.actions}").choice(choices or ["pass"])


def jobs(game: AnyGame, position: Position) -> dict[str, Callable[[], object]]:
    states, seat, action = position
    state = states[-1]
    stored = game.dump(state)

    def ask(bot: Bot) -> object:
        return bot([game.view(each, seat) for each in states], 0)

    bots = {level: bot for level, bot in bots_of(game.KEY).items() if level is not Level.STAND_IN}
    return {
        BASELINE: lambda: json.loads(json.dumps(stored)),
        "all legal actions": partial(game.legal_actions, state, seat),
        "judge one action": partial(game.apply, state, seat, action),
        "time-out action": partial(game.timeout_action, state, Random(0)),
        "view": partial(game.view, state, seat),
        "dump and load": lambda: game.load(game.dump(state)),
        **{f"{level} bot": partial(ask, bot) for level, bot in bots.items()},
        "stand-in bot": partial(bots_of(game.KEY)[Level.STAND_IN], [game.view(state, seat)], 0),
    }


def measure(game: AnyGame, sample: Sequence[Position]) -> dict[str, list[float]]:
    """Milliseconds for each job, in each position."""
    times: dict[str, list[float]] = {}
    for position in sample:
        for name, job in jobs(game, position).items():
            started = process_time()
            job()
            times.setdefault(name, []).append((process_time() - started) * 1000)
    return times


def report(game: AnyGame, name: str, sample: Sequence[Position]) -> None:
    times = measure(game, sample)
    baseline = median(times[BASELINE])
    title = f"{game.NAME}, {name}, {len(sample)} positions"
    print(f"\n{title:40}{'median ms':>10}{'99th ms':>10}{'worst ms':>10}{'/ baseline':>12}")
    for job, values in times.items():
        typical, slow = median(values), quantiles(values, n=100, method="inclusive")[-1]
        print(f"{job:40}{typical:10.3f}{slow:10.3f}{max(values):10.3f}{typical / baseline:12.1f}")


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}")
    everything = list(zaxo_positions())
    for phase in Phase:
        report(zaxo, phase, [each for each in everything if each.states[-1].phase is phase])
    report(chaos, "bots' rounds", chaos_positions(bots_of(chaos.KEY)[Level.MEDIUM]))
    late = [each for each in chaos_positions(dawdler) if each.states[-1].turns >= 380]
    report(chaos, "after 380 turns", late)


if __name__ == "__main__":
    main()
