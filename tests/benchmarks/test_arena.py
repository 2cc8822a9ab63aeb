import pytest

from benchmarks import arena
from benchmarks.rounds import Result, moves, play_deal
from games.protocols.bots import Level
from games.registry import GAMES, bots_of

EASY, MEDIUM = Level.EASY, Level.MEDIUM


def result(lineup, scores):
    return Result(lineup, scores, "over", turns=9, seconds=tuple([0.002] for _ in lineup))


def test_a_seed_settles_the_deal_whoever_plays_it():
    def dealt(level, seed):
        return next(moves(GAMES["zaxo"], [bots_of("zaxo")[level]] * 2, seed)).before

    assert dealt(EASY, 1) == dealt(MEDIUM, 1) != dealt(EASY, 2)


def test_a_deal_is_played_once_in_each_different_rotation():
    lineups = [each.lineup for each in play_deal("zaxo", (MEDIUM, EASY) * 2, 0)]
    assert lineups == [(MEDIUM, EASY) * 2, (EASY, MEDIUM) * 2]


def test_several_processes_play_the_same_rounds_as_one():
    def scores(processes):
        deals = arena.play("zaxo", (EASY, EASY), seeds=range(3), processes=processes)
        return [deal[0].scores for deal in deals]

    assert scores(2) == scores(1)


def test_a_level_draws_only_when_it_shares_the_lead_with_another_level():
    lineup = (MEDIUM, EASY, EASY)
    rounds = [(6, 1, 1), (2, 5, 5), (2, 5, 1), (4, 4, 0)]
    figures = arena.level_figures([[result(lineup, scores)] for scores in rounds], EASY)
    values = [figures[name].split()[0] for name in ("won", "drawn", "lost", "points a seat")]
    assert values == ["50.0%", "25.0%", "25.0%", "2.8"]


def test_the_house_rules_credit_only_a_sole_winner():
    rounds = [(30, -4), (30, -8), (0, 20), (0, 0)]
    figures = arena.rule_figures([[result((EASY, EASY), scores)] for scores in rounds])
    values = [figure.split()[0] for figure in figures.values()]
    assert values == ["50.0%", "25.0%", "25.0%", "+13.00", "100.0%", "9.0"]


def test_the_report_goes_to_stdout_and_progress_to_stderr(capsys):
    arena.main(["rules", "zaxo", "--level", "easy", "--players", "2", "--deals", "5"])
    out, err = capsys.readouterr()
    assert "Zaxo for 2, all easy: 5 rounds on 5 deals" in out
    assert err.endswith("5 of 5 deals\n")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("rules chaos --players 5", "Chaos is for 2 to 4 players"),
        ("levels zaxo easy easy", "two different levels"),
        ("rules zaxo --deals 1", "at least 5"),
        ("rules zaxo --processes 0", "at least 1"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(capsys, command, cause):
    with pytest.raises(SystemExit):
        arena.main(command.split())
    assert cause in capsys.readouterr().err
