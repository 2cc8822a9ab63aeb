import pytest

from games.chaos.drawing.plan import Plan
from games.chaos.rules import game
from games.chaos.rules.board import COORDINATES, GOAL_ROWS, SIDES, START_ROWS
from tests.games.chaos.rules.positions import opening


@pytest.mark.parametrize("players", game.PLAYERS)
def test_the_viewer_starts_at_the_bottom_and_heads_for_the_top(players):
    for seat in range(players):
        view = game.view(opening(players, first=1), seat)
        plan, side = Plan.facing(view), view.own_sides[0]
        assert {plan.centre(square).y for square in START_ROWS[side]} == {350}
        assert {plan.centre(square).y for square in GOAL_ROWS[side]} == {-350}


@pytest.mark.parametrize("bottom", SIDES)
def test_each_letter_and_number_on_the_rim_is_in_line_with_its_squares(bottom):
    plan = Plan(bottom)
    for name, place in (entry for side in SIDES for entry in plan.edge(side, in_play=True).legend):
        xs, ys = zip(*(plan.centre(at) for at in COORDINATES if name in at), strict=True)
        assert {place.x} == set(xs) or {place.y} == set(ys)


def test_an_arrow_turns_with_the_board():
    assert Plan(0).arrow(0, "b1", "b2").transform == "translate(-250 350) rotate(-90)"
    assert Plan(2).arrow(0, "b1", "b2").transform == "translate(250 -350) rotate(90)"
