"""The reviewer against the plainest reading of the rules: try every action."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from games.registry import GAMES, reviewer_of
from games.zaxo.review.reviewer import review
from games.zaxo.rules import game
from games.zaxo.rules.state import Phase
from games.zaxo.rules.tiles import NAMES
from tests.games.zaxo.review.brute_force import has_a_safe_action, leaves_a_win, wins
from tests.games.zaxo.rules.positions import FIVE, C, laying, less, quiet_round, red_loop


@cache
def marked(players, seed):
    """Each move of a careless round, with its mark."""
    states = quiet_round(players, seed)
    findings = review(states)
    assert findings.complete
    marks = {mark.step: mark for mark in findings.marks}
    return [(*pair, marks.get(step)) for step, pair in enumerate(pairwise(states), start=1)]


def left_wins(players, seed=0):
    moves = marked(players, seed)
    return [(before, mark) for before, _, mark in moves if mark and "known" in mark.facts]


def test_every_game_has_a_reviewer():
    assert all(callable(reviewer_of(key)) for key in GAMES)


@pytest.mark.parametrize(("players", "seed"), [(2, 0), (4, 2), (6, 2)])
def test_exactly_the_missed_wins_and_the_needless_gifts_are_marked(players, seed):
    for before, after, mark in marked(players, seed):
        seat, expected = before.turn, None
        if after.winner is None and wins(before):
            expected = "missed-win"
            assert game.apply(before, seat, mark.better).winner == seat
        elif after.turn not in {None, seat} and wins(after) and has_a_safe_action(before):
            expected = "left-win"
            assert not leaves_a_win(before, mark.better)
            assert game.apply(after, mark.rival, mark.answer).winner == mark.rival
        assert (mark and mark.kind) == expected


def test_two_players_can_always_know():
    assert {mark.facts["known"] for _, mark in left_wins(2)} == {"certain"}


def test_a_risk_could_be_known_only_if_some_move_was_safe_against_all_unseen_tiles():
    verdicts = set()
    for before, mark in left_wins(4, 2):
        if before.phase is Phase.LAYING and mark.facts["known"] != "certain":
            view = game.view(before, mark.seat)
            worst = replace(before, hands=(view.hand, view.unseen), stock=(), turn=0)
            safe = [each for each in game.legal_actions(worst, 0) if not leaves_a_win(worst, each)]
            assert mark.better in safe if mark.facts["known"] == "risk" else not safe
            verdicts.add(mark.facts["known"])
    assert verdicts == {"risk", "hidden"}


@pytest.mark.parametrize("has_stock", [False, True])
def test_a_skipped_seat_is_no_rival_and_a_stock_hides_who_holds_what(has_stock):
    before, mark = left_wins(2)[0]
    played = next(after for state, after, _ in marked(2, 0) if state is before)
    own, other = before.hands[mark.seat], before.hands[mark.rival]
    (cell,) = played.last_moves[-1].laid
    winning = tuple(NAMES[part[:6]] for part in mark.answer.split())
    assert set(winning) <= set(other)
    hands, stock = (own, (), winning), winning[:1] if has_stock else ()
    start = replace(before, hands=hands, stock=stock, turn=0, last_moves=())
    after = game.apply(start, 0, f"{played.layout[cell]}@{cell[0]},{cell[1]}")
    (found,) = review([start, after]).marks
    assert found.rival == 2
    assert (found.facts["known"] == "certain") is not has_stock


def test_a_win_that_is_taken_is_not_marked():
    loop = red_loop(FIVE)
    start = laying(less(loop, C), [loop[C]], [])
    end = game.apply(start, 0, wins(start)[0])
    assert review([start, end]).marks == []


def test_at_its_limit_it_says_so_and_still_finds_the_missed_wins():
    findings = review(quiet_round(2), tries=0)
    missed = [mark for *_, mark in marked(2, 0) if mark and mark.kind == "missed-win"]
    assert missed
    assert (findings.marks, findings.complete) == (missed, False)
