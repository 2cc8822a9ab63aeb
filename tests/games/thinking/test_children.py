import os
import pickle
import signal
import subprocess
import sys

import pytest

from games.registry import GAMES, bots_of
from games.thinking import Priority, ThinkingFailed, think
from games.thinking.turns import ask_bot
from tests.games.thinking import waiting_parent
from tests.support import thoughts
from tests.support.site import ROOT

AMPLE = 60


def ask(function, *args, seconds=AMPLE):
    return think(function, *args, seconds=seconds, priority=Priority.BOT)


def test_one_child_serves_call_after_call():
    assert ask(os.getpid) == ask(os.getpid) != os.getpid()


@pytest.mark.parametrize("priority", Priority)
def test_a_child_gives_way_to_its_parent(priority):
    assert think(os.nice, 0, seconds=AMPLE, priority=priority) == min(os.nice(0) + priority, 19)


def test_every_bot_reaches_a_child_without_bringing_django():
    ask(bool, pickle.loads(pickle.dumps([ask_bot, *map(bots_of, GAMES)])))  # noqa: S301

    assert "games" in ask(thoughts.packages)
    assert not {"django", "celery"} & ask(thoughts.packages)


def test_an_error_is_told_by_kind_and_place_alone_and_costs_no_child():
    child = ask(os.getpid)
    with pytest.raises(ThinkingFailed, match=r"ValueError at .*thoughts.py:\d+ blurt$") as failure:
        ask(thoughts.blurt, "hand", 1)

    assert "hand" not in str(failure.value)
    assert ask(os.getpid) == child


@pytest.mark.parametrize(
    ("function", "seconds", "cause"),
    [(thoughts.spin, 0.1, "more than 0.1 s"), (thoughts.die, AMPLE, "died")],
)
def test_a_child_that_overruns_or_dies_is_collected_and_replaced(function, seconds, cause):
    child = ask(os.getpid)
    with pytest.raises(ThinkingFailed, match=cause):
        ask(function, seconds=seconds)

    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)
    assert ask(divmod, 7, 2) == (3, 1)


def test_a_child_that_was_killed_while_idle_fails_no_call():
    child = ask(os.getpid)
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)

    assert ask(os.getpid) != child


def test_printing_does_not_spoil_the_answer():
    assert ask(print, "noise") is None


def test_a_thinking_child_ends_with_a_parent_that_is_killed():
    command = [sys.executable, "-m", waiting_parent.__name__]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as parent:
        assert parent.stderr.readline() == "thinking\n"
        parent.kill()
        # The child shares this pipe, so it closes only when both have ended.
        assert parent.communicate(timeout=AMPLE) == (None, "")
