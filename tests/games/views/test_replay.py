import pytest
from django.urls import reverse

from games.records import referee
from games.services import seats
from tests.support.matches import all_ready, play, play_round, seat_at, started_match

pytestmark = pytest.mark.django_db


@pytest.fixture
def match():
    """One round finished, and the second under way."""
    match = play_round(started_match())
    all_ready(match)
    play(match)
    return match


@pytest.mark.parametrize(("asked", "tiles"), [("0", 0), ("3", 3), ("-1", 0), ("x", 1)])
def test_a_finished_round_is_replayed_move_by_move(client, match, asked, tiles):
    response = client.get(reverse("games:replay", args=[match.id, 1]), {"move": asked})
    assert len(response.context["frame"].view.layout) == tiles


def test_a_replay_opens_with_its_first_move_on_the_board(client, match):
    response = client.get(reverse("games:replay", args=[match.id, 1]))
    assert len(response.context["frame"].view.layout) == 1


def test_the_result_offers_the_last_round_that_has_moves(client):
    match = play_round(started_match())
    all_ready(match)
    seats.resign(seat=seat_at(match, 0))
    page = client.get(match.get_absolute_url()).text
    assert f'href="{reverse("games:replay", args=[match.id, 1])}">Replay' in page
    assert reverse("games:replay", args=[match.id, 2]) not in page


@pytest.mark.parametrize("number", [0, 2, 3, 10**30])
def test_only_finished_rounds_have_a_replay(client, match, number):
    assert client.get(reverse("games:replay", args=[match.id, number])).status_code == 404


def test_the_record_holds_the_finished_rounds_and_passes_the_referee(client, match):
    response = client.get(reverse("games:record", args=[match.id]))
    assert response["Content-Disposition"].startswith("attachment")
    assert len(response.json()["rounds"]) == 1
    assert referee(response.json())["totals"] == [seat.total for seat in match.seats.all()]


def test_a_round_that_a_resignation_cut_short_is_disclosed_with_the_matchs_end(client, match):
    seats.resign(seat=seat_at(match, 0))
    record = client.get(reverse("games:record", args=[match.id])).json()
    assert (len(record["rounds"]), record["forfeited"], referee(record)["ok"]) == (2, [0], True)
    assert client.get(reverse("games:replay", args=[match.id, 2])).status_code == 200
