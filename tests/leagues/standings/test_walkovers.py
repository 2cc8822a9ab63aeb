import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leagues.terms import Scoring, TieBreak
from tests.leagues.standings.seasons import day, points, rows, table

WON = day(table(a=30, b=-4))
WALKOVER = table(a=0, b=0, forfeited="b")


def earned(*days, **terms):
    return [score.points for score in rows(*days, **terms)["a"].scores]


@pytest.mark.parametrize(
    ("walkover", "expected"),
    [
        (WALKOVER, 30),
        (table(a=-4, b=30, forfeited="b"), 30),
        (table(a=60, b=-8, forfeited="b"), 60),
        (table(a=0, b=0, c=0, forfeited="bc"), 30),
        (table(a=0, b=0, c=0, forfeited="b"), 0),
    ],
)
def test_the_last_seat_at_a_table_earns_a_bye_or_its_own_total_if_that_is_more(walkover, expected):
    assert earned(WON, day(walkover)) == [30, expected]


def test_by_places_a_walkover_is_still_a_first_place():
    assert earned(day(table(a=-4, b=30)), day(WALKOVER), scoring=Scoring.PLACES) == [0, 10]


def test_with_no_average_it_earns_that_of_the_tables_that_played():
    found = points(day(WALKOVER, table(c=30, d=-4), bye="e"))
    assert found == {"a": 13, "b": -4, "c": 30, "d": -4, "e": 13}


def test_a_walkover_does_not_lower_a_later_bye():
    bye = day(table(c=30, d=-4), bye="a")
    assert earned(WON, day(WALKOVER), bye) == [30, 30, 30]
    assert earned(day(WALKOVER), bye) == [0, 13]


def test_a_walkover_adds_a_win_and_at_least_the_tie_breaks_of_a_bye():
    before = day(table(a=30, c=0), table(b=-4, d=30)), day(table(c=30, b=-4), bye="a")
    _, bye, walkover = rows(*before, day(WALKOVER))["a"].scores
    assert (walkover.wins, walkover.share, walkover.strength) == (1, 100, bye.strength)


def test_a_walkover_is_provisional_while_other_tables_play():
    playing = table(c=0, d=0, is_over=False)
    assert rows(day(WALKOVER, playing))["a"].scores[0].provisional


def test_under_older_terms_a_walkover_earns_its_own_total_and_counts_in_the_averages():
    days = WON, day(WALKOVER, table(c=30, d=-2), bye="e"), day(table(c=0, d=0), bye="a")
    assert earned(*days, walkover_earns_bye=False) == [30, 0, 15]
    assert rows(*days, walkover_earns_bye=False)["e"].scores[1].points == 7


totals = st.sampled_from([-8, -2, 0, 30, 60])


@settings(deadline=None)
@given(
    others=st.lists(st.tuples(totals, totals, st.sampled_from(["", "a", "b"])), max_size=4),
    left=st.tuples(totals, totals),
    scoring=st.sampled_from(Scoring),
)
def test_a_walkover_never_earns_less_than_a_bye_in_its_stead(others, left, scoring):
    beside = table(c=30, d=-4)
    days = [day(table(a=a, b=b, forfeited=gone), beside) for a, b, gone in others]
    last = table(a=left[0], b=left[1], forfeited="b")
    walkover = rows(*days, day(last, beside), scoring=scoring)["a"]
    bye = rows(*days, day(beside, bye="a", absent="b"), scoring=scoring)["a"]
    assert walkover.scores[-1].points >= bye.scores[-1].points
    assert walkover.points >= bye.points
    assert walkover.tie_breaks[TieBreak.SHARE] >= bye.tie_breaks[TieBreak.SHARE]
