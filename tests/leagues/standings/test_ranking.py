from fractions import Fraction

from leagues.standings import history, rank
from leagues.standings.chart import MAX_LINES, draw_chart
from leagues.terms import Scoring, TieBreak
from tests.leagues.standings.seasons import day, places, points, rows, season, table

WINS, SHARE, DIRECT, STRENGTH = TieBreak


def test_a_tie_that_nothing_breaks_is_shared():
    played = day(table(a=30, b=-2), table(c=30, d=-2))
    assert places(played) == {"a": 1, "c": 1, "b": 3, "d": 3}
    assert not any(row.decided_by for row in rows(played).values())


def test_equal_sums_of_thirds_are_level_in_the_table_and_the_chart():
    days = [*[day(table(a=3, b=2, c=1, d=0))] * 2, day(table(c=3, b=2, d=1, a=0))]
    first, second, *_ = rows(*days, scoring=Scoring.PLACES).values()
    assert (first.name, first.points, second.points, first.decided_by) == ("a", 20, 20, WINS)
    _, then = history.places_over_time(season(*days, days[0], scoring=Scoring.PLACES))[2]
    assert (then["a"], then["b"]) == (1, 2)


def test_equal_sums_of_shares_are_level():
    days = [day(table(a=1, x=2), table(b=b, y=y)) for b, y in [(1, 1), (1, 1), (0, 3)]]
    found = rows(*days, tie_breaks=[SHARE])
    assert found["a"].tie_breaks[SHARE] == found["b"].tie_breaks[SHARE] == 100


def test_a_difference_too_small_to_show_still_decides():
    found = places(day(table(a=1, x=299), table(b=1, y=300)), tie_breaks=[SHARE])
    assert (found["a"], found["b"]) == (3, 4)


def test_tie_breaks_apply_in_the_leagues_order_and_the_deciding_one_is_named():
    played = day(table(a=6, x=5, y=5, z=5), table(b=6, w=7))
    by_wins, by_share = (rows(played, tie_breaks=order) for order in ([WINS, SHARE], [SHARE, WINS]))
    assert (by_wins["a"].place, by_wins["b"].place, by_wins["b"].decided_by) == (2, 3, WINS)
    assert (by_share["a"].place, by_share["b"].place, by_share["b"].decided_by) == (3, 2, SHARE)
    assert by_wins["w"].decided_by is None


def test_a_row_keeps_every_tie_break_that_parted_it_from_another():
    played = day(table(a=6, x=2), table(b=6, y=9), table(c=6, z=18))
    found = rows(played, tie_breaks=[WINS, DIRECT, SHARE])
    assert [found[name].parted_by for name in "abcx"] == [
        {WINS: 1},
        {WINS: 0, SHARE: 40},
        {WINS: 0, SHARE: 25},
        {},
    ]


def test_a_share_is_measured_from_the_tables_lowest_total_below_zero():
    found = rows(day(table(a=30, b=-2, c=-6), table(d=0, e=0)))
    shares = {name: float(row.tie_breaks[SHARE]) for name, row in found.items()}
    assert shares == {"a": 90, "b": 10, "c": 0, "d": 50, "e": 50}


def test_a_table_at_which_all_are_level_has_no_winner():
    found = rows(day(table(a=0, b=0), table(c=5, d=5, e=1)))
    assert {name for name, row in found.items() if row.tie_breaks[WINS]} == {"c", "d"}


def test_direct_meetings_count_only_among_those_still_level():
    days = day(table(a=2, b=3, c=0), absent="d"), day(table(a=4, c=0), table(b=3, d=9))
    found = rows(*days, tie_breaks=[DIRECT])
    direct = {name: row.tie_breaks[DIRECT] for name, row in found.items()}
    assert list(direct.items()) == [("d", None), ("b", 1), ("a", 0), ("c", None)]


def test_opponents_are_measured_from_the_leagues_lowest_points():
    found = rows(day(table(a=30, b=-2, c=-7), table(d=30, e=-10)), tie_breaks=[STRENGTH])
    assert found["a"].tie_breaks[STRENGTH] == Fraction(11, 2)
    assert (found["d"].tie_breaks[STRENGTH], found["d"].place) == (0, 2)


def test_a_bye_adds_the_average_share_and_no_win():
    row = rows(day(table(a=3, b=1)), day(table(b=1, c=1), bye="a"))["a"]
    assert (row.tie_breaks[WINS], row.tie_breaks[SHARE]) == (1, 150)


def test_the_withdrawn_come_last_and_others_keep_their_points():
    played = day(table(a=30, b=-2, c=-4))
    assert places(played, withdrawn="a") == {"b": 1, "c": 2, "a": 3}
    assert points(played, withdrawn="a") == points(played)


def test_a_final_decides_the_top_places_and_earns_no_points():
    first, final = day(table(a=9, b=5, c=4, d=6)), day(table(a=0, b=0, c=30), is_final=True)
    assert places(first, final) == {"c": 1, "a": 2, "b": 3, "d": 4}
    assert points(first, final) == points(first)


def test_an_unfinished_final_decides_nothing():
    first = day(table(a=9, b=5))
    assert places(first, day(table(a=0, b=30, is_over=False), is_final=True)) == places(first)


def test_somebody_who_withdrew_keeps_their_earlier_places():
    days = day(table(a=30, b=0, c=-2)), day(table(b=0, c=9), absent="a")
    found = history.places_over_time(season(*days, withdrawn="a"))
    assert [then for _, then in found] == [{"a": 1, "b": 2, "c": 3}, {"c": 1, "b": 2, "a": 3}]


def test_a_huge_history_skips_steps_but_not_the_last(monkeypatch):
    monkeypatch.setattr(history, "MAX_SCORES", 20)
    found = history.places_over_time(season(*[day(table(a=1, b=0))] * 6))
    assert [then.number for then, _ in found] == [2, 4, 6]


def test_the_chart_holds_the_leaders_and_the_chosen_entrant():
    played = season(day(*(table(**{f"a{n}": n + 1, f"b{n}": -n}) for n in range(50))))
    chart = draw_chart(rank(played).rows, history.places_over_time(played), chosen="b49")
    assert [line.places for line in chart.lines] == [[n] for n in [*range(1, MAX_LINES + 1), 100]]
    assert all(0 < y < chart.height for line in chart.lines for _, y in line.dots)
