from dataclasses import dataclass

from hypothesis import given
from hypothesis import strategies as st

from leagues.placing import FEWEST, Fate, Finisher, fate, place_players


@dataclass
class Case:
    tables: list
    entrants: list
    sat_out: dict
    movers: int
    size: int | None

    def __post_init__(self):
        self.divisions = place_players(**vars(self))
        self.now = {
            player: number
            for number, division in enumerate(self.divisions, start=1)
            for player in division
        }

    def finishers(self):
        """Those who play on, as (player, last division, place, fate)."""
        for number, table in enumerate(self.tables, start=1):
            terms = {"division": number, "divisions": len(self.tables), "movers": self.movers}
            for player, place in table:
                if player in self.now:
                    yield player, number, place, fate(place, entrants=len(table), **terms)


@st.composite
def cases(draw):
    ids, tables = iter(range(1000)), []
    for ties in draw(st.lists(st.lists(st.booleans(), min_size=1, max_size=14), max_size=5)):
        table = []
        for place, is_level in enumerate(ties, start=1):
            table.append(Finisher(next(ids), table[-1].place if table and is_level else place))
        tables.append(table)
    staying = [row.player for table in tables for row in table if draw(st.integers(0, 4))]
    sat_out = {next(ids): last for last in draw(st.lists(st.integers(1, 6), max_size=6))}
    new = [next(ids) for _ in range(draw(st.integers(0, 25)))]
    entrants = draw(st.permutations([*staying, *sat_out, *new]))
    size = draw(st.none() | st.integers(2, 14))
    return Case(tables, entrants, sat_out, draw(st.integers(0, 4)), size)


def ranked(*players):
    return [Finisher(player, place) for place, player in enumerate(players, start=1)]


def placed(tables, *, leaving=(), new=(), sat_out=None, movers=1, size=4):
    staying = [row.player for table in tables for row in table if row.player not in leaving]
    entrants = [*staying, *(sat_out or {}), *new]
    return list(map(set, Case(tables, entrants, sat_out or {}, movers, size).divisions))


TWO = [ranked(1, 2, 3, 4), ranked(5, 6, 7, 8)]


@given(cases())
def test_every_entrant_is_placed_once_and_nobody_else(case):
    assert sorted(player for division in case.divisions for player in division) == sorted(
        case.entrants
    )


@given(cases())
def test_an_earned_promotion_is_never_cancelled(case):
    for player, before, _, earned in case.finishers():
        assert earned is not Fate.UP or case.now[player] < before


@given(cases())
def test_above_the_bottom_only_a_marked_place_goes_down_and_by_one_division(case):
    for player, before, _, earned in case.finishers():
        if before < len(case.tables):
            assert case.now[player] <= before + (earned is Fate.DOWN)


@given(cases())
def test_nobody_overtakes_a_player_who_finished_above_or_level_with_them(case):
    finishers = list(case.finishers())
    for one, division, place, _ in finishers:
        for other, other_division, other_place, _ in finishers:
            if division == other_division and place <= other_place:
                assert case.now[one] <= case.now[other]


@given(cases())
def test_no_newcomer_starts_above_anybody_who_has_played(case):
    known = {row.player for table in case.tables for row in table} | set(case.sat_out)
    lowest = max((case.now[player] for player in known & set(case.now)), default=1)

    assert all(case.now[player] >= lowest for player in set(case.now) - known)


@given(cases())
def test_somebody_who_sat_out_returns_one_division_lower_at_most(case):
    assert all(case.now[player] <= last + 1 for player, last in case.sat_out.items())


@given(cases())
def test_no_division_is_too_small_and_none_above_the_bottom_has_a_vacancy(case):
    if len(case.divisions) > 1:
        assert all(len(division) >= max(case.size, FEWEST) for division in case.divisions[:-1])
        assert len(case.divisions[-1]) >= max(case.size / 2, FEWEST)


@given(cases())
def test_without_a_size_there_is_one_division(case):
    assert len(Case(case.tables, case.entrants, case.sat_out, case.movers, None).divisions) <= 1


def test_the_first_and_the_last_change_places():
    assert placed(TWO) == [{1, 2, 3, 5}, {4, 6, 7, 8}]


def test_a_vacancy_is_filled_from_below_and_reprieves_nobody():
    assert placed(TWO, leaving=[2]) == [{1, 3, 5, 6}, {4, 7, 8}]


def test_the_place_of_a_promoted_player_who_leaves_goes_to_the_next():
    assert placed(TWO, leaving=[5]) == [{1, 2, 3, 6}, {4, 7, 8}]


def test_all_who_share_a_place_across_the_line_go_up_or_stay_up():
    top = [*ranked(1, 2), Finisher(3, 3), Finisher(4, 3)]
    below = [Finisher(5, 1), Finisher(6, 1), Finisher(7, 3), Finisher(8, 4)]

    assert placed([top, below], new=[9]) == [{1, 2, 3, 4, 5, 6}, {7, 8, 9}]


def test_a_division_is_added_for_newcomers():
    assert placed(TWO, new=[9, 10]) == [{1, 2, 3, 5}, {4, 6, 7, 8, 9, 10}]
    assert placed(TWO, new=[9, 10, 11]) == [{1, 2, 3, 5}, {4, 6, 7, 8}, {9, 10, 11}]


def test_a_division_that_has_become_too_small_is_merged():
    assert placed(TWO, leaving=[7, 8]) == [{1, 2, 3, 4, 5, 6}]


def test_one_table_is_split_in_its_order():
    assert placed([ranked(*range(12, 0, -1))]) == [{12, 11, 10, 9}, {8, 7, 6, 5}, {4, 3, 2, 1}]


def test_a_former_champion_returns_ahead_of_newcomers():
    divisions = placed(TWO, sat_out={20: 1}, new=[9, 10, 11])

    assert divisions == [{1, 2, 3, 5}, {4, 6, 7, 20}, {8, 9, 10, 11}]
