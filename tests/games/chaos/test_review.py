from games.chaos.review import review
from tests.games.chaos.rules.positions import entries, opening, position


def marks(state, script):
    states = [state, *(after for _, after in entries(state, script))]
    return [(mark.step, mark.seat, mark.kind, mark.facts) for mark in review(states).marks]


def test_honest_moves_and_passes_are_not_marked():
    assert marks(opening(), "b1-b2 pass pass") == []


def test_a_bluff_is_marked_with_the_pieces_colour():
    assert marks(opening(), "b1-b2 b2-c2") == [(2, 1, "bluff", {"colour": 0, "caught": False})]


def test_a_right_challenge_marks_the_bluff_as_caught_even_after_other_moves():
    found = marks(opening(), "b1-b2 b2-c2 pass 0?c2")
    assert found == [(2, 1, "bluff", {"colour": 0, "caught": True})]


def test_a_wrong_challenge_says_how_the_piece_could_have_been_followed():
    found = marks(opening(), "b1-b2 pass pass pass b2-b3 2?b3")
    assert found == [(6, 2, "wrong-challenge", {"seen_on": "b1", "seen_at": 0, "moved": 2})]


def test_following_starts_again_where_a_piece_was_turned_up():
    start = position("b1", "a3 a4", "c8 d8", "h5")
    found = marks(start, "b1-b2 1?b2 !a3 pass pass pass b2-b3 2?b3")
    assert found[-1] == (8, 2, "wrong-challenge", {"seen_on": "b2", "seen_at": 2, "moved": 1})
