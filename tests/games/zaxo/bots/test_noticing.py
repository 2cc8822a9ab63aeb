from benchmarks.rounds import play_round
from games.protocols.bots import Level
from games.zaxo.bots.levels import CASUAL_EYE
from games.zaxo.bots.noticing import intricacy
from games.zaxo.rules.grid import neighbours
from games.zaxo.rules.lines import Line

RING = Line("B", tuple(neighbours((0, 0))), closed=True)
DUMBBELL = Line(
    "B",
    ((0, 0), (1, -1), (2, -1), (2, 0), (3, 0), (3, 1), (2, 2), (1, 2), (1, 1), (0, 1)),
    closed=True,
)


def test_a_long_winding_line_is_noticed_less_than_a_short_plain_one():
    assert intricacy(RING) == 1
    assert intricacy(DUMBBELL) > len(DUMBBELL.cells) - 5
    for sight in CASUAL_EYE.own_wins, CASUAL_EYE.threats:
        assert all(sight.chance(RING, tiles) > sight.chance(DUMBBELL, tiles) for tiles in (1, 2))


def test_it_mostly_beats_easy_and_sometimes_loses_on_fixed_deals():
    leaders = [play_round("zaxo", (Level.CASUAL, Level.EASY), seed).leaders for seed in range(16)]
    assert leaders.count([0]) > leaders.count([1]) > 0
