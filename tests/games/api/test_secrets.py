"""States that differ only in what a caller may not know give that caller the same bytes."""

from random import Random

import pytest
from django.db import transaction

from games.models import Round
from tests.games.api.callers import Caller, seat_all
from tests.games.chaos.rules.twins import twin
from tests.support.matches import make_user

pytestmark = pytest.mark.usefixtures("time")


def all_that_is_shown(caller, match, actions):
    path = f"/matches/{match['id']}"
    responses = [caller.get(path), caller.get(f"{path}/record"), caller.get("/matches")]
    responses += [caller.do(verb, match) for verb in ("open", "join")]
    for action in actions:
        for version in (match["version"], match["version"] - 1):
            with transaction.atomic():
                responses.append(caller.act(match | {"version": version}, action))
                transaction.set_rollback(True)
    return [(each.status_code, each.content, dict(each.headers)) for each in responses]


@pytest.mark.parametrize("seated", [True, False])
def test_zaxo_shows_neither_other_hands_nor_the_stock(anna, ben, seated):
    match = seat_all(anna, *(Caller(make_user(name)) for name in "BCDE"))
    caller, known = (anna, 11) if seated else (ben, 0)
    actions = [match["legal"][0], "BBGGRR@0,0 BBGGYY@1,0"]
    before = all_that_is_shown(caller, match, actions)

    round_ = Round.objects.get()
    round_.deal["deal"][known:] = reversed(round_.deal["deal"][known:])
    round_.store(round_.opening_state())
    round_.save()

    assert all_that_is_shown(caller, match, actions) == before


@pytest.mark.parametrize("viewer", [0, 1, 2], ids=["to move", "waiting", "spectator"])
def test_chaos_shows_nothing_that_tells_pieces_apart(anna, ben, cleo, viewer):
    match, rng = seat_all(anna, ben, game="chaos"), Random(3)
    for caller in (anna, ben) * 4:
        match = caller.act(match, rng.choice(quiet_moves(caller.read(match)))).json()
    caller = (anna, ben, cleo)[viewer]
    actions = [*quiet_moves(anna.read(match))[:3], "a1-h8", "!b1", "pass"]
    before = all_that_is_shown(caller, match, actions)

    round_ = Round.objects.get()
    state = round_.current_state()
    for _ in range(3):
        round_.store(twin(state, rng))
        round_.save()
        assert round_.current_state() != state
        assert all_that_is_shown(caller, match, actions) == before


def quiet_moves(match):
    """The actions that turn no piece up."""
    return [action for action in match["legal"] if "-" in action]
