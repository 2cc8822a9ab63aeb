"""Bots against each other, in seeded rounds. Ranges in brackets are 95% intervals.

python -m benchmarks.arena levels zaxo strong medium --deals 50 --processes 2
python -m benchmarks.arena levels chaos strong medium medium medium
python -m benchmarks.arena rules zaxo --players 2 4
"""

import sys
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from statistics import fmean
from typing import TypeAlias

from benchmarks.intervals import Interval, mean, share
from benchmarks.rounds import Lineup, Result, play_deal
from games.protocols.bots import Level
from games.registry import GAMES

Deals: TypeAlias = Sequence[Sequence[Result]]

#: With fewer, an interval would say nothing.
MIN_DEALS = 5


def play(key: str, lineup: Lineup, *, seeds: range, processes: int) -> Deals:
    deals = []
    with ExitStack() as stack:
        each = stack.enter_context(ProcessPoolExecutor(processes)).map if processes > 1 else map
        for deal in each(partial(play_deal, key, lineup), seeds):
            deals.append(deal)
            _show_progress(len(deals), len(seeds))
    return deals


def _show_progress(done: int, total: int) -> None:
    """One line that renews itself on a terminal, and in a log a line for each tenth."""
    if sys.stderr.isatty():
        print(f"\r{done} of {total} deals", end="\n" if done == total else "", file=sys.stderr)
    elif 10 * done // total > 10 * (done - 1) // total:
        print(f"{done} of {total} deals", file=sys.stderr)


def level_figures(deals: Deals, level: Level) -> dict[str, str]:
    """A level wins if only its seats have the best score, and draws if others have it too."""

    def leading(result: Result) -> set[Level]:
        return {result.lineup[seat] for seat in result.leaders}

    def seats(result: Result) -> list[int]:
        return [seat for seat, held in enumerate(result.lineup) if held is level]

    results = [result for deal in deals for result in deal]
    times = [1000 * time for r in results for seat in seats(r) for time in r.seconds[seat]]
    return {
        "won": f"{_share(deals, lambda r: leading(r) == {level}):.1%}",
        "drawn": f"{_share(deals, lambda r: leading(r) > {level}):.1%}",
        "lost": f"{_share(deals, lambda r: level not in leading(r)):.1%}",
        "points a seat": f"{_mean(deals, lambda r: fmean(r.scores[s] for s in seats(r))):.1f}",
        "CPU ms a move": f"mean {fmean(times):.1f}, worst {max(times):.1f}",
    }


def rule_figures(deals: Deals) -> dict[str, str]:
    def wins(result: Result, seat: int) -> bool:
        return result.leaders == [seat]

    def ends(result: Result, ending: str) -> bool:
        return result.ending == ending

    figures = {
        f"seat {seat + 1} won": f"{_share(deals, partial(wins, seat=seat)):.1%}"
        for seat in range(len(deals[0][0].lineup))
    }
    figures["best score shared"] = f"{_share(deals, lambda r: len(r.leaders) > 1):.1%}"
    lead = _mean(deals, lambda r: r.scores[0] - fmean(r.scores[1:]))
    figures["seat 1's points less the others'"] = f"{lead:+.2f}"
    for ending in sorted({result.ending for deal in deals for result in deal}):
        figures[ending] = f"{_share(deals, partial(ends, ending=ending)):.1%}"
    figures["turns"] = f"{_mean(deals, lambda r: r.turns):.1f}"
    return figures


def _share(deals: Deals, counts: Callable[[Result], bool]) -> Interval:
    return share([[counts(result) for result in deal] for deal in deals])


def _mean(deals: Deals, value: Callable[[Result], float]) -> Interval:
    return mean([[value(result) for result in deal] for deal in deals])


def _report(title: str, deals: Deals, figures: dict[str, str]) -> None:
    print(f"\n{title}: {sum(map(len, deals))} rounds on {len(deals)} deals")
    for name, figure in figures.items():
        print(f"  {name:36}{figure}", flush=True)


def _parser() -> ArgumentParser:
    common = ArgumentParser(add_help=False)
    common.add_argument("game", choices=GAMES)
    common.add_argument("--deals", type=int, default=50, help="how many deals to play")
    common.add_argument("--seed", type=int, default=0, help="the number of the first deal")
    common.add_argument("--processes", type=int, default=1, help="how many deals to play at once")
    parser = ArgumentParser(prog="python -m benchmarks.arena")
    modes = parser.add_subparsers(dest="mode", required=True)
    mode = partial(
        modes.add_parser, parents=[common], formatter_class=ArgumentDefaultsHelpFormatter
    )
    levels = mode("levels", help="compare levels, playing each deal in every rotation of the seats")
    levels.add_argument("lineup", type=Level, choices=list(Level), nargs="+", help="one a seat")
    rules = mode("rules", help="measure the opening seat and the endings, among equal bots")
    rules.add_argument("--level", type=Level, choices=list(Level), default="medium", help="of all")
    rules.add_argument("--players", type=int, nargs="+", help="sizes of table, if not all")
    return parser


def _lineups(parser: ArgumentParser, options: Namespace) -> list[Lineup]:
    game = GAMES[options.game]
    if options.mode == "levels":
        if len(set(options.lineup)) < 2:
            parser.error("name at least two different levels, or use the mode 'rules'")
        lineups = [tuple(options.lineup)]
    else:
        lineups = [(options.level,) * players for players in options.players or game.PLAYERS]
    if any(len(lineup) not in game.PLAYERS for lineup in lineups):
        parser.error(f"{game.NAME} is for {game.PLAYERS[0]} to {game.PLAYERS[-1]} players")
    return lineups


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.deals < MIN_DEALS:
        parser.error(f"--deals must be at least {MIN_DEALS}")
    if options.processes < 1:
        parser.error("--processes must be at least 1")
    seeds = range(options.seed, options.seed + options.deals)
    for lineup in _lineups(parser, options):
        deals = play(options.game, lineup, seeds=seeds, processes=options.processes)
        table = f"{GAMES[options.game].NAME} for {len(lineup)}"
        if options.mode == "rules":
            _report(f"{table}, all {options.level}", deals, rule_figures(deals))
        else:
            for level in dict.fromkeys(lineup):
                _report(f"{table}, {level}", deals, level_figures(deals, level))


if __name__ == "__main__":
    main()
