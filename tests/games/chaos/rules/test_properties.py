"""What holds in every position of seeded rounds, secrecy above all."""

import json
from random import Random

import pytest

from core.input_errors import InputError
from games.chaos.rules import game
from games.chaos.rules.board import COORDINATES, FIELD, GOAL_ROWS, PATHS, START_ROWS
from games.chaos.rules.state import Cause
from tests.games.chaos.rules.playouts import every_state, playout
from tests.games.chaos.rules.twins import twin

ACTIONS = sorted(
    {"pass", "concede"}
    | {mark + square for mark in "?!" for square in COORDINATES}
    | {f"{source}-{target}" for paths in PATHS for source in paths for target in paths[source]}
)


def refusal_of(judge, *arguments):
    try:
        judge(*arguments)
    except InputError as error:
        return type(error), str(error)
    return None


def all_that_is_told(state, seat):
    view = game.view(state, seat)
    legal = None if seat is None else game.legal_actions(state, seat)
    return view, repr(view), json.dumps(game.dump_view(view)), legal


def test_the_rounds_reach_what_is_worth_testing():
    states = every_state()
    sightings = {seen for state in states for seen in state.sightings}
    assert {seen.cause for seen in sightings} == set(Cause)
    assert {seen.right for seen in sightings if seen.cause is Cause.CHALLENGED} == {True, False}
    assert any(seen.put_back for seen in sightings)
    assert any(state.skipped and state.turn is not None for state in states)
    rng = Random(0)
    assert sum(twin(state, rng).colours != state.colours for state in states) > 0.9 * len(states)


def test_hidden_colours_change_nothing_that_anybody_is_told():
    rng = Random(0)
    for state in every_state():
        other = twin(state, rng)
        for seat in (*range(state.players), None):
            assert all_that_is_told(other, seat) == all_that_is_told(state, seat)
        for ask in (game.turn, game.actors, game.clock_runs_on):
            assert ask(other) == ask(state)
        assert game.timeout_action(other, Random(1)) == game.timeout_action(state, Random(1))


def test_exactly_the_listed_actions_are_accepted_and_no_refusal_depends_on_a_colour():
    rng = Random(0)
    states = every_state()
    for state in states[::60] + [state for state in states if state.search][::15]:
        other = twin(state, rng)
        for seat in range(state.players):
            verdicts = {action: refusal_of(game.apply, state, seat, action) for action in ACTIONS}
            assert [a for a in ACTIONS if not verdicts[a]] == game.legal_actions(state, seat)
            assert verdicts == {a: refusal_of(game.apply, other, seat, a) for a in ACTIONS}


@pytest.mark.parametrize("players", game.PLAYERS)
def test_the_answer_to_a_late_action_does_not_depend_on_a_colour(players):
    rng = Random(0)
    states, actions = playout(players, 1)
    for now in range(3, len(states)):
        state, other, missed = states[now], twin(states[now], rng), actions[now - 3 : now]
        for action in game.legal_actions(states[now - 3], 0)[:6]:
            answers = {refusal_of(game.check_late, s, 0, action, missed) for s in (state, other)}
            assert len(answers) == 1


def test_a_state_never_prints_its_colours():
    assert repr(every_state()[5]).startswith("<games.chaos.rules.state.State object")


def test_the_actors_are_the_seats_that_have_an_action_and_a_time_out_is_legal():
    for state in every_state():
        legal = [game.legal_actions(state, seat) for seat in range(state.players)]
        assert sorted(game.actors(state)) == [seat for seat, some in enumerate(legal) if some]
        if state.turn is not None:
            assert game.actors(state)[-1] == state.turn
            assert game.timeout_action(state, Random(0)) in legal[state.turn]


def test_every_trace_points_at_the_piece_that_it_means():
    for state in every_state():
        for seen in state.sightings:
            assert seen.lies_on is None or state.colours[seen.lies_on] == seen.colour
        for move in state.last_moves:
            assert not move.open or (state.colours[move.target] != move.side) == move.bluff


def test_a_piece_outside_the_field_has_arrived_or_is_on_its_own_start_row():
    for state in every_state():
        assert state.arrived <= set(state.colours) & frozenset.union(*GOAL_ROWS)
        for square in set(state.colours) - FIELD - state.arrived:
            assert square in START_ROWS[state.colours[square]]


def test_a_state_survives_storage():
    for state in every_state():
        loaded = game.load(json.loads(json.dumps(game.dump(state), sort_keys=True)))
        assert loaded == state
        assert repr(game.hindsight(loaded)) == repr(game.hindsight(state))
