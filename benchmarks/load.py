"""Real matches through the real server, each figure beside its baseline.

Run `python -m benchmarks.load [NAME ...]`. It needs Linux, and PostgreSQL and Redis on loopback.
Each measurement gets a site of its own there, whose database and keys are removed afterwards.
The last four need only SQLite, and run twice: on this tree's code, and on that of a commit.
"""

import argparse
import os
import resource
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar
from urllib.parse import urlsplit

from benchmarks.loads.figures import HEADING, UNKNOWN, Figure, Row
from benchmarks.loads.site import scratch_site
from benchmarks.stack import THIS_TREE

T = TypeVar("T")

#: These run on an older commit too, so they import only names that both trees have.
COMPARED = ("evening", "traffic", "standings", "idle")
MEASUREMENTS = (
    "move",
    "boardgame",
    "rounds",
    "history",
    "streams",
    "clocks",
    "embedded",
    *COMPARED,
)
SIZES = {
    "moves": (300, "timed requests of each kind"),
    "bouts": (3, "runs of each side, where moves a second are counted"),
    "round": (20, "the round that is compared with the first"),
    "matches": (10_000, "stored on the smaller site; the larger has ten times as many"),
    "tables": (2000, "with open streams, and with clocks that run out"),
    "players": (200, "at the evening, and in the league whose standings are asked for"),
    "watchers": (30, "who have the standings open during the evening"),
    "matchdays": (20, "that this league has played"),
    "check-in": (60, "seconds within which the evening's players check in"),
    "play": (90, "seconds from publishing the draw until the evening ends"),
    "pace": (10, "seconds that a player thinks, give or take a half"),
    "turn": (30, "seconds on the evening's clocks"),
    "idle": (20, "seconds for which the idle server is watched"),
}


def run(name: str, options: argparse.Namespace) -> None:
    embedded, module = name == "embedded", "benchmarks.loads.settings"
    with scratch_site(options, embedded=embedded, tree=THIS_TREE, module=module) as site:
        # A measurement imports models, which it can do only once the site is set up.
        for row in import_module(f"benchmarks.loads.{name}").measure(site, options):
            print(row, flush=True)


def figures_of(tree: Path, name: str, options: argparse.Namespace) -> list[Figure]:
    embedded = name != "evening" or options.profile == "sqlite"
    with scratch_site(options, embedded=embedded, tree=tree, module="config.settings") as site:
        return list(import_module(f"benchmarks.loads.{name}").measure(site, options))


def compare(name: str, options: argparse.Namespace) -> None:
    baselines: dict[str, float] = {}
    against = "" if options.alone else options.against
    if against:
        with TemporaryDirectory() as folder:
            unpack(against, folder)
            older = apart(figures_of, Path(folder), name, options)
        baselines = {figure.measure: figure.value for figure in older}
    for measure, value, unit, aim in apart(figures_of, THIS_TREE, name, options):
        print(Row(measure, value, against, baselines.get(measure, UNKNOWN), unit, aim), flush=True)


def unpack(commit: str, folder: str) -> None:
    archive = ["git", "-C", str(THIS_TREE), "archive", "--end-of-options", commit]
    tar = subprocess.check_output(archive)  # noqa: S603
    subprocess.run(["tar", "-x", "-C", folder], input=tar, check=True)  # noqa: S603, S607


def apart(function: Callable[..., T], *arguments: object) -> T:
    """Django can be pointed at only one site in the life of a process."""
    with ProcessPoolExecutor(1, get_context("spawn"), _clear_up_when_terminated) as process:
        return process.submit(function, *arguments).result()


def _clear_up_when_terminated() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def on_loopback(url: str) -> str:
    parts = urlsplit(url)
    if parts.hostname not in {"127.0.0.1", "::1", "localhost"} or parts.query:
        raise argparse.ArgumentTypeError("must name a server on loopback, with no parameters")
    return url


def size(text: str) -> int:
    if not 1 <= int(text) <= 100_000:
        raise argparse.ArgumentTypeError("must be from 1 to 100000")
    return int(text)


def read_options(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MEASUREMENTS))
    for name, url in (
        ("postgres", "postgres://postgres@127.0.0.1:5432/postgres"),
        ("redis", "redis://127.0.0.1:6379/0"),
    ):
        parser.add_argument(f"--{name}", type=on_loopback, default=url, help=f"{url} by default")
    parser.add_argument("--port", type=int, default=0, help="the first of a few; any by default")
    parser.add_argument("--against", default="037ab06", metavar="COMMIT", help="%(default)s")
    parser.add_argument("--alone", action="store_true", help="leave that commit out")
    parser.add_argument(
        "--profile",
        choices=("sqlite", "postgres"),
        default="sqlite",
        help="the evening's: plain serve, or two web processes with PostgreSQL and Redis",
    )
    parser.add_argument(
        "--cores",
        choices=("one", "half", "all"),
        default="one",
        help="for the evening's site (one); half is one that a busy process shares",
    )
    for name, (default, meaning) in SIZES.items():
        parser.add_argument(f"--{name}", type=size, default=default, help=f"{meaning} ({default})")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in MEASUREMENTS]:
        parser.error(f"{unknown[0]} is not one of {', '.join(MEASUREMENTS)}")
    if not 2 <= options.round <= 100:
        parser.error("--round must be from 2 to 100")
    if options.players < 4:
        parser.error("--players must be at least 4")
    if options.turn < max(5, 2 * options.pace):
        parser.error("--turn must be at least 5, and twice --pace, so that nobody thinks too long")
    return options


def main() -> None:
    options = read_options()
    _clear_up_when_terminated()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{len(os.sched_getaffinity(0))} cores, with a load of {os.getloadavg()[0]:.1f} before.")
    print(f"\n{HEADING}", flush=True)
    failed = []
    for name in options.names or MEASUREMENTS:
        try:
            if name in COMPARED:
                compare(name, options)
            else:
                apart(run, name, options)
        except (Exception, SystemExit):
            traceback.print_exc()
            failed.append(name)
    if failed:
        sys.exit(f"Not measured to the end: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
