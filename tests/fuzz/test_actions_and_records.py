"""Whatever is sent as an action or a record gets a result or a refusal of our own."""

import json
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.input_errors import InputError, Malformed
from games.records.reading import decode_record
from games.records.refereeing import referee
from games.registry import GAMES
from games.zaxo.rules.tiles import STANDARD_SET
from tests.fuzz.damage import altered, any_text, fuzz, json_values, spliced

MOVES = 70
notation = st.text("RGBYabch0123589,@>-?! ", max_size=4) | any_text

pytestmark = pytest.mark.parametrize("key", GAMES)


@cache
def played(key, players):
    """The record of a round's opening, and each position in it with the move that was made."""
    game, rng = GAMES[key], Random(players)
    deal = game.deal({}, rng)
    state = game.start(players=players, first=0, equipment={}, deal=deal)
    steps = []
    while len(steps) < MOVES and game.actors(state):
        seat = rng.choice(list(game.actors(state)))
        action = rng.choice(game.legal_actions(state, seat))
        steps.append((state, {"seat": seat, "action": action}))
        state = game.apply(state, seat, action)
    round_ = {"first": 0, **deal, "actions": [move for _, move in steps[:8]]}
    return {"format": 1, "game": key, "players": ["Jörg"] * players, "rounds": [round_]}, steps


def rounds_of(key):
    return st.sampled_from(GAMES[key].PLAYERS).map(lambda players: played(key, players))


@fuzz
@given(data=st.data())
def test_any_action_is_played_or_refused_and_any_draft_gets_hints(key, data):
    game, (record, steps) = GAMES[key], data.draw(rounds_of(key))
    indices = st.integers(0, len(steps) - 1)
    state, move = steps[data.draw(indices)]
    seat = data.draw(st.just(move["seat"]) | st.integers(0, len(record["players"]) - 1))
    other = steps[data.draw(indices)][1]["action"]
    sound = data.draw(st.sampled_from([move["action"], other, f"{move['action']} {other}"]))
    action = data.draw(spliced(sound, notation))

    game.hints(game.view(state, seat), action)
    try:
        after = game.apply(state, seat, action)
    except InputError as error:
        assert str(error)  # noqa: PT017
    else:
        assert game.load(game.dump(after)) == after


@fuzz
@given(data=st.data())
def test_any_altered_record_gets_a_verdict(key, data):
    record, _ = data.draw(rounds_of(key))
    record = record | data.draw(st.sampled_from([{}, {"tiles": list(STANDARD_SET)}]))
    part = data.draw(st.sampled_from(["rounds", *record]))

    verdict = referee(record | {part: data.draw(altered(record[part]) | json_values)})

    assert verdict["ok"] or verdict["reason"]
    assert json.loads(json.dumps(verdict, allow_nan=False)) == verdict


@fuzz
@given(data=st.data(), encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_any_damaged_file_gets_a_verdict(key, data, encoding):
    record, _ = data.draw(rounds_of(key))
    sound = json.dumps(record, ensure_ascii=False).encode(encoding)
    content = data.draw(spliced(sound, st.binary(max_size=4)) | st.binary())

    with suppress(Malformed):
        verdict = referee(decode_record(content))
        assert verdict["ok"] or verdict["reason"]
