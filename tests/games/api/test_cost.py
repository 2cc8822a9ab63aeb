"""What a move costs, and that answering from the locked rows changes no answer."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.registry import GAMES
from tests.games.api.callers import seat_all


@pytest.mark.parametrize("game", GAMES)
def test_a_move_reads_each_row_once(anna, ben, game):
    match = seat_all(anna, ben, game=game)
    action = next(each for each in match["legal"] if game == "zaxo" or "-" in each)

    with CaptureQueriesContext(connection) as queries:
        assert anna.act(match, action).status_code == 200

    verbs = [query["sql"].split()[0] for query in queries if "SAVEPOINT" not in query["sql"]]
    # The token, the match with its round, heartbeats and seats; then the move, round and match.
    assert verbs == [*["SELECT"] * 4, "INSERT", "UPDATE", "UPDATE"]


@pytest.mark.parametrize(
    ("game", "clock", "most"), [("zaxo", "live", 60), ("chaos", "live", 15), ("chaos", "sealed", 6)]
)
def test_a_move_answers_byte_for_byte_as_a_fresh_read(time, anna, ben, game, clock, most):
    match, rng = seat_all(anna, ben, game=game, clock=clock, rounds=2), Random(1)
    for _ in range(most):
        mover = [anna, ben][match["turn"]]
        seen = mover.do("open", match).json()

        answer = mover.act(seen, rng.choice(seen["legal"]))

        assert answer.content == mover.get(f"/matches/{match['id']}").content
        match = answer.json()
        if match["round"]:
            break
