from random import Random

import pytest

from games.chaos.rules import game


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_piece_keeps_its_name_through_whatever_happens_to_it(players):
    rng, returns = Random(players), 0
    for _ in range(30):
        states = [game.start(players=players, first=0, equipment={}, deal={})]
        while (state := states[-1]).turn is not None:
            seat = rng.choice(game.actors(state)) if rng.random() < 0.05 else state.turn
            actions = game.legal_actions(state, seat)
            arrivals = [each for each in actions if each[0] == "?" and each[1:] in state.arrived]
            quiet = [each for each in actions if each[0] != "?"]
            states.append(game.apply(state, seat, rng.choice(arrivals or quiet or actions)))
            returns += any(seen.put_back for seen in states[-1].sightings)
        pieces = game.follow_pieces(states)
        assert {at: states[0].colours[name] for at, name in pieces.items()} == state.colours
        assert len(set(pieces.values())) == len(pieces)
    assert returns
