"""The smallest run of each measurement that is set beside a commit. No figure's size is judged."""

import os
import subprocess
import sys

import pytest

from benchmarks.stack import THIS_TREE

pytestmark = pytest.mark.slow

EVENING = "evening --players 4 --watchers 1 --check-in 1 --play 4 --pace 1 --turn 5"


def rows_of(command, *more):
    """Each row's figure, what it is against, and its baseline, by the name of the measure."""
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks.load", *command.split(), *more],
        cwd=THIS_TREE,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    assert "Traceback" not in run.stderr
    rows = [line.removeprefix("| ").split(" | ") for line in run.stdout.splitlines()[4:]]
    return {measure: cells[:3] for measure, *cells in rows}


def number(cell):
    return float(cell.split()[0].replace(",", ""))


def assert_was_held(evening):
    assert number(evening["Requests"][0]) > 0
    assert evening["Requests answered with another error"][0] == "0"
    assert {"Seated", "A move's answer, 95th", "Unfair time-outs"} <= evening.keys()


def test_an_evening_runs_on_half_a_core():
    assert_was_held(rows_of(f"{EVENING} --alone --cores half"))


@pytest.mark.postgres
@pytest.mark.redis
def test_an_evening_runs_on_two_web_processes():
    servers = "--postgres", os.environ["DATABASE_URL"], "--redis", os.environ["REDIS_URL"]
    assert_was_held(rows_of(f"{EVENING} --alone --cores all --profile postgres", *servers))


def test_a_move_takes_a_request_from_each_of_four_browsers():
    rows = rows_of("traffic --alone --moves 1")
    for kind in "Zaxo, laying", "Zaxo, rebuilding", "Chaos":
        assert number(rows[f"A move at a table of four ({kind}): requests"][0]) >= 4
        assert number(rows[f"A move at a table of four ({kind}): sent"][0]) > 0


def test_standings_and_the_chart_are_measured_with_what_waits_behind_them():
    assert list(rows_of("standings --alone --players 5 --matchdays 2")) == [
        "A move, during the first 8 requests for a chart",
        "/healthz, during the first 8 requests for a chart",
        "Standings of 5 entrants and 2 matchdays, asked again: CPU",
        "The chart of 5 entrants and 2 matchdays, asked again: CPU",
    ]


def test_a_figure_stands_beside_that_of_a_commit():
    figure, against, baseline = rows_of("idle --idle 1 --against HEAD")["Idle: share of a core"]
    assert (figure[-1], against, baseline[-1]) == ("%", "HEAD", "%")
