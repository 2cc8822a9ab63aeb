import pytest

from core.input_errors import Illegal
from games.protocols.lessons import LEARNER, Missed
from games.registry import GAMES, lesson_of
from games.zaxo.rules import game as zaxo
from games.zaxo.rules.options import one_tile_wins, two_tile_wins

STEPS = [
    pytest.param(lesson, step, id=step.title)
    for lesson in map(lesson_of, GAMES)
    for step in lesson.steps
]


def attempt(game, number, action):
    lesson = lesson_of(game)
    return lesson.attempt(lesson.steps[number - 1], action)


def test_every_game_has_a_lesson():
    assert {key: lesson_of(key).rules for key in GAMES} == GAMES


@pytest.mark.parametrize(("lesson", "step"), STEPS)
def test_every_legal_action_passes_or_gets_a_reason_and_the_solution_passes(lesson, step):
    passed = []
    for action in lesson.rules.legal_actions(lesson.position(step), LEARNER):
        try:
            lesson.attempt(step, action)
        except Missed:
            continue
        passed.append(action)
    assert step.solution in passed


@pytest.mark.parametrize(
    ("game", "number", "action"),
    [
        ("zaxo", 1, "BGYBGY@1,-1"),
        ("zaxo", 2, "GRGRYY@1,1"),
        ("chaos", 1, "g1-f2"),
        ("chaos", 2, "b1-d3"),
        ("chaos", 3, "b6-c7"),
    ],
)
def test_another_way_to_the_goal_passes_too(game, number, action):
    lesson = lesson_of(game)
    step = lesson.steps[number - 1]
    assert action != step.solution
    assert lesson.attempt(step, action) == lesson.rules.apply(
        lesson.position(step), LEARNER, action
    )


@pytest.mark.parametrize(
    ("game", "number", "action", "reason"),
    [
        ("zaxo", 2, "GGYYBB@1,-1", "leaves red as it is"),
        ("zaxo", 2, "BYBRYR@1,1", "one more tile would then close"),
        ("zaxo", 2, "RBYRYB@1,1", "Two tiles could still join"),
        ("zaxo", 3, "GGYYBB@1,-1", "closes nothing"),
        ("zaxo", 4, "BYBRYR@1,1", "One tile would end your turn"),
        ("chaos", 1, "pass", "gets nothing home"),
        ("chaos", 2, "c2-d3", "a single step"),
        ("chaos", 2, "?c3", "Challenges come later"),
        ("chaos", 3, "c4-c5", "Too honest"),
        ("chaos", 4, "?g6", "That move was honest"),
        ("chaos", 4, "b1-b2", "lets the bluff go"),
    ],
)
def test_a_miss_is_told_why(game, number, action, reason):
    with pytest.raises(Missed, match=reason):
        attempt(game, number, action)


@pytest.mark.parametrize(("game", "action"), [("zaxo", "BBGGYY@0,1"), ("chaos", "c1-c4")])
def test_the_real_rules_refuse_an_illegal_action(game, action):
    with pytest.raises(Illegal):
        attempt(game, 1, action)


def test_zaxo_offers_a_win_only_where_it_teaches_that_win():
    lesson = lesson_of("zaxo")
    views = [zaxo.view(lesson.position(step), LEARNER) for step in lesson.steps]
    assert [bool(one_tile_wins(view)) for view in views] == [False, False, True, False]
    assert [bool(two_tile_wins(view)) for view in views] == [False, False, False, True]


def test_the_chaos_pieces_have_the_colours_that_the_tasks_name():
    lesson = lesson_of("chaos")
    _, jump, bluff, challenge = (lesson.position(step).colours for step in lesson.steps)
    red, yellow = 0, 1
    assert (jump["c2"], jump["c3"]) == (red, yellow)
    assert (bluff["c4"], bluff["c3"]) == (red, yellow)
    assert challenge["d4"] == red
