from hypothesis import given
from hypothesis import strategies as st

from leagues.standings.all_time import Line, all_time, merits

finishes = st.lists(st.tuples(st.integers(1, 4), st.integers(1, 6), st.integers()), max_size=20)


@given(finishes)
def test_a_season_earns_one_and_one_for_each_player_below_whatever_the_points(finishes):
    lines = [Line(player, *finish) for player, finish in enumerate(finishes)]
    for line, merit in zip(lines, merits(lines), strict=True):
        lower = sum(other.division > line.division for other in lines)
        behind = sum(o.division == line.division and o.place > line.place for o in lines)
        assert merit == 1 + lower + behind


def test_titles_part_those_who_are_level_on_merit_and_otherwise_they_share_the_place():
    table = all_time(
        {
            1: [Line(1, 1, 1, 5), Line(2, 1, 2, 4), Line(3, 2, 1, 90)],
            2: [Line(3, 1, 1, 5), Line(2, 1, 2, 4), Line(1, 2, 1, 70)],
        }
    )
    assert [(c.player, c.place, c.shares_place, c.merit, c.titles, c.points) for c in table] == [
        (1, 1, True, 4, 1, 75),
        (3, 1, True, 4, 1, 95),
        (2, 3, False, 4, 0, 8),
    ]
