from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leagues.terms import Missed, Scoring, TieBreak
from tests.leagues.standings.seasons import day, points, rows, table


@pytest.mark.parametrize("size", range(2, 7))
def test_by_places_a_table_of_any_size_is_worth_the_same(size):
    totals = dict(zip("abcdef", range(size), strict=False))
    earned = points(day(table(**totals)), scoring=Scoring.PLACES).values()
    assert (max(earned), min(earned), sum(earned) / size) == (10, 0, 5)


def test_a_shared_place_shares_its_points():
    earned = points(day(table(a=30, b=-2, c=-2, d=-8)), scoring=Scoring.PLACES)
    assert earned == {"a": 10, "b": 5, "c": 5, "d": 0}


def test_thirds_add_up():
    days = [day(table(a=3, b=2, c=1, d=0))] * 3
    assert rows(*days, scoring=Scoring.PLACES)["c"].points == 10


def test_averages_add_up():
    played = [day(table(a=total, b=0)) for total in (10, 0, 0)]
    assert rows(*played, *[day(table(b=0, c=0), bye="a")] * 3)["a"].points == 20


def test_a_bye_earns_the_entrants_average_or_else_the_matchdays():
    days = day(table(a=30, b=-4), bye="c"), day(table(a=-5, b=30)), day(bye="a", absent="b")
    found = rows(*days)
    assert found["a"].scores[2].points == Fraction(25, 2)
    assert found["c"].scores[0].points == 13


def test_skipping_a_bad_evening_does_not_raise_a_bye():
    before = day(table(a=30, b=-2)), day(table(b=0, c=0), bye="a")
    came = rows(*before, day(table(a=-4, b=30, c=-8)))["a"]
    stayed = rows(*before, day(table(b=30, c=-8), absent="a"))["a"]
    assert (came.points, stayed.points) == (30 + 13 - 4, 30 + 11 - 8)


@pytest.mark.parametrize(
    ("earns", "expected"), [(Missed.WORST, -8), (Missed.ZERO, 0), (Missed.AVERAGE, 20)]
)
@pytest.mark.parametrize(
    ("term", "away"),
    [("absence_earns", "absent"), ("excuse_earns", "excused"), ("late_entry_earns", None)],
)
def test_each_way_of_missing_a_matchday_has_its_own_term(term, away, earns, expected):
    missed = day(table(a=30, b=-8), **({away: "c"} if away else {}))
    found = rows(missed, day(table(c=20, a=0, b=0)), **{term: earns})
    assert found["c"].scores[0].points == expected


def test_an_absence_earns_at_most_nothing():
    assert points(day(table(a=5, b=3), absent="c"))["c"] == 0


def test_an_absence_earns_no_more_than_a_bye():
    found = rows(day(table(a=-20, b=30)), day(table(b=30, c=-2), bye="a", absent="d"))
    assert found["d"].scores[1].points == found["a"].scores[1].points == -20


def test_somebody_who_never_played_has_no_average_to_earn():
    assert points(day(table(a=30, b=-8), absent="c"), absence_earns=Missed.AVERAGE)["c"] == -8


def test_a_forfeited_seat_earns_no_more_than_an_absence():
    earned = points(day(table(a=30, b=-4, forfeited="a"), absent="c"))
    assert earned == {"a": -4, "b": -4, "c": -4}
    assert points(day(table(a=-9, b=30, forfeited="a")), absence_earns=Missed.ZERO)["a"] == -9


def test_a_table_without_a_result_is_a_bye_for_those_who_did_not_forfeit():
    off = table(a=0, b=0, forfeited="b", was_called_off=True)
    assert points(day(off, table(c=30, d=-4))) == {"a": 13, "b": -4, "c": 30, "d": -4}


@pytest.mark.parametrize(("counts", "expected"), [(True, 30), (False, -4)])
def test_a_substitutes_score_counts_only_if_the_terms_say_so(counts, expected):
    played = day(table(a=30, b=-4, substituted="a"))
    assert points(played, substitutes_count=counts) == {"a": expected, "b": -4}


def test_only_the_best_matchdays_count():
    days = [day(table(a=total, b=0)) for total in (10, -6, 30)]
    row = rows(*days, best_matchdays=2)["a"]
    assert (row.points, [score.dropped for score in row.scores]) == (40, [False, True, False])


def test_an_unfinished_table_earns_nothing_and_makes_absences_provisional():
    found = rows(day(table(a=60, b=-40, is_over=False), table(c=30, d=-4), absent="e"))
    assert (found["a"].points, found["a"].pending) == (0, 1)
    assert (found["e"].points, found["e"].scores[0].provisional) == (-4, True)


def test_a_bye_waits_for_the_matchdays_first_result():
    days = day(table(a=30, b=0, c=0)), day(table(b=0, c=0, is_over=False), bye="a")
    assert points(*days)["a"] == 30


@st.composite
def matchdays(draw):
    """`a` plays on each. Of the rest, one has a bye, and any may forfeit."""
    bye, *others = draw(st.permutations("bcdefg"))
    split, forfeited = draw(st.integers(1, 3)), draw(st.sampled_from(["", *"abcd"]))
    tables = [
        {name: draw(st.sampled_from([-8, -2, 0, 30])) for name in names}
        for names in (["a", *others[:split]], others[split:])
    ]
    return tables, bye, forfeited


@settings(deadline=None)
@given(
    days=st.lists(matchdays(), min_size=1, max_size=4),
    scoring=st.sampled_from(Scoring),
    best=st.none() | st.integers(1, 3),
    order=st.permutations(TieBreak),
)
def test_staying_away_never_beats_coming(days, scoring, best, order):
    """A substitute who does not count makes `a` miss the first matchday, and changes no table."""

    def table_if(away):
        played = [
            day(
                *(
                    table(**totals, forfeited=gone, substituted=away * (n == 0))
                    for totals in tables
                ),
                bye=bye,
                absent="z",
            )
            for n, (tables, bye, gone) in enumerate(days)
        ]
        return rows(*played, scoring=scoring, best_matchdays=best, tie_breaks=order)

    came, stayed = table_if(""), table_if("a")
    assert came["a"].points >= stayed["a"].points
    if came["a"].points == stayed["a"].points:
        for tie_break in (TieBreak.WINS, TieBreak.SHARE, TieBreak.STRENGTH):
            assert came["a"].tie_breaks[tie_break] >= stayed["a"].tie_breaks[tie_break]
    for row in came.values():
        assert row.place <= came["z"].place
        for own, absence in zip(row.scores, came["z"].scores, strict=True):
            assert own.points >= absence.points
