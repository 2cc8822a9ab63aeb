"""Commands and play on a site's own data."""

from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from django.core.management import CommandError, call_command

from games.models import Match, Move
from games.services.clocks import sweep_clocks
from games.services.seals import open_turn
from games.services.uptime import beat
from tests.support.matches import play, seat_at
from tests.support.verify import assert_sound

FIXTURES = Path(__file__).parents[2] / "fixtures"
STORED_SITES = sorted(FIXTURES.glob("*/site.jsonl.gz"))


def play_on():
    """Make a move in each running match, and return the kinds of match that there were."""
    assert_sound()
    moves = Move.objects.count()
    beat(part="web")
    sweep_clocks()
    assert Move.objects.count() == moves, "a turn timed out"
    running = list(Match.objects.exclude(turn=None))
    for match in running:
        open_turn(seat=seat_at(match, match.turn))
        made = match.moves.count()
        play(match)
        assert match.moves.count() == made + 1  # The version rises by two if a deal follows.
    assert_sound()
    return sorted({f"{match.game}/{match.clock_kind}" for match in running})


def _output_of(*arguments):
    with redirect_stdout(StringIO()) as output:
        try:
            call_command(*arguments)
        except CommandError as error:
            print("Error:", error)
    return output.getvalue().strip()


def command(site, *arguments):
    """What it printed, or the error that it gave."""
    return site.call(_output_of, *map(str, arguments))


def restore(site, path, *flags):
    output = command(site, "restore", path, *flags)
    assert output.startswith("Restored"), output
    return output
