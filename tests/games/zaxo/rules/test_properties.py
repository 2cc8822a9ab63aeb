"""What holds in every round, with the standard set and with sets full of duplicates."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from core.input_errors import Illegal
from games.records import RoundRecord, referee, write_record
from games.zaxo.rules import game, laying, options, rebuilding
from games.zaxo.rules.layout import lift, placements, rim
from games.zaxo.rules.notation import Placement, format_action, parse_action
from games.zaxo.rules.state import Phase
from games.zaxo.rules.tiles import NAMES, STANDARD_SET, faces
from tests.games.zaxo.rules.positions import running

odd_sets = st.lists(st.sampled_from(sorted(set(NAMES.values()))), min_size=1, max_size=6).map(
    lambda kinds: {"tiles": sorted((kinds * 58)[:58])}
)


@settings(derandomize=True, database=None, deadline=None, max_examples=20)
@given(st.integers(2, 6), st.just({}) | odd_sets, st.integers(0, 2**32), st.integers(0, 100))
def test_no_tile_is_lost_and_a_replay_equals_the_stored_state(players, equipment, seed, patience):
    rng = Random(seed)
    deal = game.deal(equipment, rng)
    replayed = game.start(players=players, first=1, equipment=equipment, deal=deal)
    stored, moves = json.dumps(game.dump(replayed)), []
    while (seat := replayed.turn) is not None:
        view = game.view(replayed, seat)
        wins = len(moves) >= patience and options.one_tile_wins(view) + options.two_tile_wins(view)
        action = rng.choice(wins) if wins else game.timeout_action(replayed, rng)
        assert format_action(parse_action(action)) == action
        moves.append({"seat": seat, "action": action})

        replayed = game.apply(replayed, seat, action)
        stored = json.dumps(game.dump(game.apply(game.load(json.loads(stored)), seat, action)))
        assert game.load(json.loads(stored)) == replayed

        tiles = Counter(
            NAMES[face] for cell, face in replayed.layout.items() if cell not in replayed.jokers
        )
        tiles.update(sum(replayed.hands, replayed.stock))
        assert tiles == Counter(equipment.get("tiles", STANDARD_SET))

    rounds = [RoundRecord(1, deal, moves)]
    record = write_record(
        game="zaxo", players="ABCDEF"[:players], equipment=equipment, rounds=rounds
    )
    assert referee(record)["totals"] == list(game.scores(replayed))


def accepted(state, actions):
    found = set()
    for action in map(format_action, actions):
        try:
            game.apply(state, state.turn, action)
        except Illegal:
            continue
        found.add(action)
    return found


def every_try(state):
    """Far more than is legal, found without the search for two-tile finishes."""
    layout, hand = state.layout, state.hands[state.turn]
    if state.phase is Phase.LAYING:
        for cell in rim(layout) | {(0, 0)}:
            yield from ((Placement(face, cell),) for tile in hand for face in faces(tile))
        for first in placements(layout, hand):
            after, _ = laying.place(layout, hand, first)
            yield from ((first, second) for second in placements(after, hand))
        return
    for first in every_move(layout):
        yield (first,)
        if first.source != first.cell:
            after = rebuilding.move(layout, None, first)
            yield from ((first, second) for second in every_move(after))


def every_move(layout):
    for source, face in layout.items():
        for placement in placements(lift(layout, source), {NAMES[face]}):
            yield placement._replace(source=source)


@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(st.integers(2, 6), st.integers(0, 57))
def test_apply_accepts_exactly_the_legal_actions_while_laying(players, moves):
    states = running(players, Phase.LAYING)
    state = states[moves % len(states)]
    assert accepted(state, every_try(state)) == set(game.legal_actions(state, state.turn))


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(st.integers(2, 6), st.integers(2, 13))
def test_apply_accepts_exactly_the_legal_actions_while_rebuilding(players, moves):
    """On small layouts, where every pair of moves can be tried."""
    state = running(players, Phase.LAYING)[moves]
    state = replace(state, phase=Phase.REBUILDING, rebuilding_turns=players)
    assert accepted(state, every_try(state)) == set(game.legal_actions(state, state.turn))
