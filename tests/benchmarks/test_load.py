import pytest

from benchmarks.load import read_options
from benchmarks.loads import figures
from benchmarks.loads.figures import NEVER, UNKNOWN, WARM_UP, Row, medians_by_turns, percentile


def test_a_row_shows_its_figure_beside_its_baseline_and_their_ratio():
    row = Row("A move", 4.5, "the bare view", 3.0, "ms", "at most 2")
    assert str(row) == "| A move | 4.50 ms | the bare view | 3.00 ms | 1.50 | at most 2 |"


def test_a_baseline_of_nothing_has_no_ratio():
    assert str(Row("Threads", 2, "before", 0)) == "| Threads | 2 | before | 0 |  |  |"


def test_what_never_came_or_was_not_measured_has_no_ratio():
    assert str(Row("Seated", 2, "before", NEVER, "s")) == "| Seated | 2 s | before | never |  |  |"
    assert str(Row("Seated", 2, "", UNKNOWN, "s")) == "| Seated | 2 s |  |  |  |  |"


def test_a_percentile_is_one_of_the_samples():
    samples = list(range(100, 0, -1))
    assert [percentile(samples, share) for share in (1, 95, 100)] == [1, 95, 100]


def test_kinds_take_turns_and_the_warm_up_is_not_counted(monkeypatch):
    taken = []
    monkeypatch.setattr(figures, "milliseconds", lambda step: taken.append(step) or step)
    warm_up = [0] * WARM_UP

    medians = medians_by_turns({"a": [*warm_up, 1, 2, 3], "b": [*warm_up, 10, 20, 30]})

    assert medians == {"a": 2, "b": 20}
    assert [set(taken[at : at + 2]) for at in range(2 * WARM_UP, len(taken), 2)] == [
        {1, 10},
        {2, 20},
        {3, 30},
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--postgres", "postgres://db.invalid/postgres"], "on loopback"),
        (["--postgres", "postgres://127.0.0.1/postgres?host=db.invalid"], "on loopback"),
        (["--redis", "redis://cache.invalid"], "on loopback"),
        (["--tables", "0"], "from 1 to"),
        (["--round", "101"], "from 2 to 100"),
        (["--players", "3"], "at least 4"),
        (["--turn", "15"], "twice --pace"),
        (["speed"], "speed is not one of move"),
    ],
)
def test_load_stays_on_loopback_and_within_bounds(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        read_options(arguments)
    assert cause in capsys.readouterr().err
