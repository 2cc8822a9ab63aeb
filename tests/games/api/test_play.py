import json
from datetime import datetime, timedelta
from random import Random

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.models import Move
from games.registry import GAMES
from tests.games.api.callers import detail, seat_all


def move(caller, match):
    """Make an ordinary Chaos move from where things stand."""
    seen = caller.read(match)
    return caller.act(seen, next(action for action in seen["legal"] if "-" in action)).json()


def test_a_move_answers_the_match_as_it_then_stands(time, anna, ben):
    match = seat_all(anna, ben, turn_seconds=30)

    after = anna.act(match, match["legal"][0]).json()

    assert after == anna.read(match) == anna.do("open", match).json()
    assert (after["version"], after["turn"], after["legal"]) == (match["version"] + 1, 1, [])
    assert len(after["view"]["layout"]) == 1
    assert after["deadline"].endswith("Z")
    assert datetime.fromisoformat(after["deadline"]) == timezone.now() + timedelta(seconds=30)


def test_a_move_sent_twice_is_stored_once(anna, ben):
    match = seat_all(anna, ben)
    anna.act(match, match["legal"][0])

    assert detail(anna.act(match, match["legal"][0]), 409)
    assert Move.objects.count() == 1


@pytest.mark.parametrize("game", GAMES)
def test_only_a_legal_action_by_the_right_seat_is_stored(anna, ben, cleo, game):
    match = seat_all(anna, ben, game=game)

    for action in ("nonsense", "", "\0", "\ud800", "x" * 101, 7, None):
        assert detail(anna.act(match, action), 422)
    assert detail(ben.act(match, match["legal"][0]), 422)
    assert "no seat" in detail(cleo.act(match, match["legal"][0]), 403)
    assert detail(anna.act(match | {"version": 10**30}, match["legal"][0]), 409)
    assert not Move.objects.exists()


def test_a_late_challenge_counts_while_its_move_is_open(anna, ben, cleo):
    match = seat_all(anna, ben, cleo, game="chaos")
    move(anna, match)
    seen = cleo.read(match)
    (challenge,) = seen["legal"]
    move(ben, match)

    assert cleo.act(seen, challenge).status_code == 200
    assert Move.objects.latest("number").action == challenge


def test_a_late_challenge_is_stale_once_its_move_has_closed(anna, ben, cleo):
    match = seat_all(anna, ben, cleo, game="chaos")
    move(anna, match)
    seen = cleo.read(match)
    (challenge,) = seen["legal"]
    for caller in (ben, cleo, anna):
        move(caller, match)

    assert detail(cleo.act(seen, challenge), 409)
    assert Move.objects.count() == 4


@pytest.mark.parametrize("game", GAMES)
def test_the_next_round_is_dealt_at_once_and_the_last_goes_on_record(
    anna, ben, game, tmp_path, capsys
):
    match, rng = seat_all(anna, ben, game=game, rounds=2), Random(1)
    record = f"/matches/{match['id']}/record"
    assert anna.get(record).json()["rounds"] == []

    while match["round"] == 0:
        caller = (anna, ben)[match["turn"]]
        match = caller.act(match, rng.choice(caller.read(match)["legal"])).json()

    assert (match["status"], match["turn"]) == ("playing", 1)
    assert anna.get(record).json() == anna.client.get(f"{match['url']}record/").json()
    (tmp_path / "record").write_bytes(anna.get(record).content)
    call_command("referee", tmp_path / "record")
    assert json.loads(capsys.readouterr().out)["totals"] == match["totals"]


def test_resigning_ends_a_match_of_two_with_places(anna, ben):
    match = anna.do("resign", seat_all(anna, ben)).json()

    assert (match["status"], match["deadline"], match["legal"]) == ("finished", None, [])
    assert [(s["forfeited"], s["place"]) for s in match["seats"]] == [(True, 2), (False, 1)]
    assert "over" in detail(ben.act(match, "pass"), 409)


def test_a_move_takes_few_queries(anna, ben, django_assert_max_num_queries):
    match = seat_all(anna, ben)

    with django_assert_max_num_queries(14):
        assert anna.act(match, match["legal"][0]).status_code == 200
