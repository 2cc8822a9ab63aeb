import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.records import RoundRecord, read_record, referee, write_record
from tests.games.records.samples import WON, zaxo_record, zaxo_round


def test_totals_are_summed_over_finished_rounds():
    verdict = referee(zaxo_record(zaxo_round(), zaxo_round()))
    assert verdict == {"ok": True, "totals": [-108, 60], "legal": [[], []]}


def test_an_unfinished_last_round_scores_nothing_and_lists_what_is_legal():
    verdict = referee(zaxo_record(zaxo_round(), zaxo_round(WON[:-1])))
    assert verdict["totals"] == [-54, 30]
    idle, legal = verdict["legal"]
    assert idle == []
    assert WON[-1]["action"] in legal
    assert legal == sorted(set(legal))


@pytest.mark.parametrize(
    ("index", "move", "reason"),
    [
        (1, {"seat": 0, "action": "RYGRGY@1,0"}, "It is not your turn."),
        (1, {"seat": -1, "action": "RYGRGY@1,0"}, "There is no such seat."),
        (2, {"seat": 0, "action": "RBBGRG@5,5"}, "A tile must touch at least two others."),
        (2, {"seat": 0, "action": "pass"}, "That is not a Zaxo action."),
        (4, WON[0], "The round is over."),
    ],
)
def test_the_first_illegal_action_is_pointed_out(index, move, reason):
    record = zaxo_record(zaxo_round(), zaxo_round([*WON[:index], move, move]))
    assert referee(record) == {"ok": False, "round": 1, "action": index, "reason": reason}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "JSON object"),
        (zaxo_record(format=2), '"format"'),
        (zaxo_record(format=True), '"format"'),
        (zaxo_record(game="chess"), '"game"'),
        (zaxo_record(game=["zaxo"]), '"game"'),
        (zaxo_record(players=["Solo"]), "2 to 6 names"),
        (zaxo_record(players="NS"), '"players"'),
        (zaxo_record(rounds={}), '"rounds"'),
        (zaxo_record(zaxo_round(first="0")), 'Round 0: "first"'),
        (zaxo_record(zaxo_round(first=2)), "Round 0: The seat that opens"),
        (zaxo_record(zaxo_round(), zaxo_round(deal=[])), 'Round 1: "deal"'),
        (zaxo_record(zaxo_round(["RRYBBY@0,0"])), '"actions"'),
        (zaxo_record(zaxo_round([WON[0], {"seat": True, "action": ""}])), "Round 0, action 1"),
        (zaxo_record(zaxo_round(), tiles=None), '"tiles"'),
        (zaxo_record(zaxo_round(), tiles=["BBGGRR", []]), 'Entry 2 of "tiles"'),
        (zaxo_record(zaxo_round(), tiles=["BBGGRR"] * 58), '"deal"'),
        (zaxo_record(zaxo_round([]), zaxo_round()), "Round 0 is unfinished"),
    ],
)
def test_what_is_no_record_is_rejected_with_the_cause(data, cause):
    verdict = referee(data)
    assert cause in verdict.pop("reason")
    assert verdict == {"ok": False, "round": None, "action": None}


def test_unknown_keys_are_ignored():
    moves = [move | {"at": "19:30"} for move in WON]
    assert referee(zaxo_record(zaxo_round(moves, note=1), rulings=[]))["totals"] == [-54, 30]


def test_a_written_record_reads_back_the_same():
    equipment = {"tiles": ["BBGGRR"] * 58}
    moves = [{"seat": 1, "action": "GGRRBB@0,0", "timeout": True}]
    rounds = (RoundRecord(first=1, deal={"deal": equipment["tiles"]}, actions=moves),)
    data = write_record(game="zaxo", players=("A", "B"), equipment=equipment, rounds=rounds)
    record = read_record(json.loads(json.dumps(data)))
    assert (record.players, record.equipment, record.rounds) == (("A", "B"), equipment, rounds)
    assert referee(data)["ok"]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)
KEYS = [
    "format",
    "game",
    "players",
    "tiles",
    "rounds",
    "first",
    "deal",
    "actions",
    "seat",
    "action",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from(KEYS), json_values)
def test_any_value_under_any_key_gets_a_verdict(key, value):
    each = zaxo_round([WON[0] | {key: value}]) | {key: value}
    verdict = referee(zaxo_record(each) | {key: value})
    assert verdict["ok"] or verdict["reason"]
