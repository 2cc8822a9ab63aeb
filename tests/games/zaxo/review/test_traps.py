"""A round in which seat 1 always moves safely, until it cannot."""

import pytest
from django.template.loader import render_to_string

from games.selectors.reviews import variation_of
from games.zaxo.review.reviewer import review
from games.zaxo.rules import game
from tests.games.zaxo.review.brute_force import has_a_safe_action, leaves_a_win, wins
from tests.games.zaxo.rules.positions import new_round

ACTIONS = (
    "RRYGGY@0,0", "GGRRYY@0,-1", "GBBGRR@-1,0", "BYRRBY@-1,1", "GRBBRG@0,1",
    "RGYGRY@1,-1", "RRGGBB@-2,1", "BBGGRR@-2,2", "RRGBGB@-1,-1", "YYBBGG@0,-2",
    "BGBRGR@-1,-2", "GGRBRB@0,-3", "RYGGRY@1,-3", "BRBYRY@1,-4", "GBBYYG@-2,0",
    "BYRRYB@-2,-1", "YRGRYG@0,-4", "GGYBYB@-1,2", "YRRBBY@-2,3", "GYBYGB@-3,1",
    "BYGYBG@-3,3", "GGYRYR@-3,4", "GBYBYG@-3,2 BGYYGB@-4,2",
)  # fmt: skip


@pytest.fixture(scope="module")
def states():
    states = [new_round(2, 21)]
    for action in ACTIONS:
        states.append(game.apply(states[-1], states[-1].turn, action))
    return states


def test_a_trap_is_marked_where_it_was_allowed_set_and_sprung(states):
    marks, complete = review(states)
    assert complete
    assert not has_a_safe_action(states[21])
    assert [(mark.step, mark.seat, mark.kind) for mark in marks] == [
        (20, 1, "allowed-trap"),
        (21, 0, "set-trap"),
        (22, 1, "trapped"),
    ]
    page = "".join(render_to_string("games/zaxo/review.html", {"mark": mark}) for mark in marks)
    for words in ("It could be known", "Move 21 set the trap", "avoided at move 20"):
        assert words in page


def test_no_reply_to_the_better_move_wins_or_traps(states):
    after = game.apply(states[19], 1, review(states).marks[0].better)
    assert not wins(after)
    for reply in game.legal_actions(after, 0):
        assert leaves_a_win(after, reply) or has_a_safe_action(game.apply(after, 0, reply))


def test_a_trap_that_the_rival_has_not_used_is_not_marked(states):
    assert review(states[:-1]).marks == []


def test_at_its_limit_it_marks_the_trap_without_a_better_move(states):
    marks, complete = review(states, tries=len(game.legal_actions(states[21], 1)))
    assert ([mark.kind for mark in marks], complete) == (["set-trap", "trapped"], False)
    assert "found no way" in render_to_string("games/zaxo/review.html", {"mark": marks[-1]})


def test_a_traps_marks_have_no_rivals_win_to_show(states):
    assert [variation_of(None, mark, "answer") for mark in review(states).marks] == [None] * 3
