from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from games.pairing import MAX_TOGETHER, OpenTable, Ties, Wish, pair_up, pairs_of


def wishes(*ratings, size=2, wanted=1):
    return [Wish(n, n, size, size, wanted, rating) for n, rating in enumerate(ratings)]


def met(queue, lobby=(), **ties):
    return sorted(sorted(table.players) for table in pair_up(queue, lobby, Ties(**ties)))


def test_the_longest_waiting_gets_the_nearest_rating_and_nobody_is_left_for_theirs():
    assert met(wishes(1000, 1900, 1010)) == [[0, 2]]
    assert met(wishes(1900, 1000, 1010)) == [[0, 2]]
    assert met(wishes(1000, 1900, 1010, 100)) == [[0, 2], [1, 3]]


def test_a_near_rating_gives_way_where_it_would_leave_two_who_may_not_meet():
    assert len(met(wishes(1000, 1900, 1010, 1800), blocked={(1, 3)})) == 2


def test_those_who_play_already_meet_again_only_for_want_of_another():
    playing = Counter({(0, 1): 1})
    assert met(wishes(1000, 1000, 1900), playing=playing) == [[0, 2]]
    assert [0, 1] not in met(wishes(1600, 1601, 1500, 1501)[::-1], playing=playing)
    assert met(wishes(1000, 1000), playing=playing) == [[0, 1]]
    assert met(wishes(*[1000] * 4, wanted=3)) == [list(pair) for pair in pairs_of(range(4))]


def test_two_people_get_two_matches_and_each_opens_one():
    tables = pair_up(wishes(1000, 1000, wanted=3), [], Ties())
    assert [table.players for table in tables] == [[0, 1], [1, 0]]
    [table] = pair_up(wishes(1000, 1000), [], Ties(openings_owed={1: 0.5}))
    assert table.players == [1, 0]


def test_a_lobby_match_is_filled_whole_or_left():
    lobby = [OpenTable("other terms", 2, (8,)), OpenTable("open", 3, (9,))]
    assert met(wishes(1000, size=3), lobby) == []
    assert met(wishes(1000, 1000, size=3), lobby) == [[0, 1, 9]]


PLAYERS = st.integers(0, 7)
PAIRS = st.sampled_from(list(pairs_of(range(8))))


@given(
    st.dictionaries(
        st.tuples(PLAYERS, st.integers(2, 4)), st.tuples(st.integers(0, 4), st.integers(900, 1100))
    ),
    st.sets(PAIRS),
    st.dictionaries(PAIRS, st.integers(1, 2)),
    st.lists(PLAYERS, max_size=3),
)
def test_no_rule_is_broken_and_no_two_who_could_play_are_left(seeks, blocked, sought, hosts):
    queue = [Wish(key, key[0], key[1], key[1], *rest) for key, rest in seeks.items()]
    lobby = [OpenTable(n, 2, (host,)) for n, host in enumerate(hosts)]
    ties = Ties(blocked, Counter(sought), Counter(sought))
    tables = pair_up(queue, lobby, ties)

    assert tables == pair_up(queue, lobby, ties)
    served = Counter(wish for table in tables for wish in table.wishes)
    assert all(count <= wish.wanted for wish, count in served.items())
    assert all(len(set(table.players)) == wish.size for table in tables for wish in table.wishes)
    assert max(Counter(table.joins for table in tables if table.joins).values(), default=1) == 1
    new = Counter(pair for table in tables for pair in pairs_of(table.players))
    assert not new.keys() & blocked
    together = new + Counter(sought)
    assert max(together.values(), default=0) <= MAX_TOGETHER
    left = [wish.player for wish in queue if wish.size == 2 and served[wish] < wish.wanted]
    assert all(pair in blocked or together[pair] == MAX_TOGETHER for pair in pairs_of(left))
