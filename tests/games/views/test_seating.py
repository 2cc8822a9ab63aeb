import pytest
from django.urls import reverse

from tests.support.matches import fresh, play_round, seat_at, started_match, waiting_match

pytestmark = pytest.mark.django_db


def post(client, page, *args, **data):
    return client.post(reverse(f"games:{page}", args=args), data, follow=True)


def test_a_visitor_joins_under_the_name_that_they_pick(client):
    match = waiting_match("Anna", None)
    assert "I am ready" in post(client, "join", match.id, name="Jürgen").text
    assert str(seat_at(match, 1)) == "Jürgen"


def test_a_visitor_is_told_that_the_match_is_full(client):
    assert "This match is full." in post(client, "join", waiting_match().id).text


def test_a_bad_name_is_named_and_takes_no_seat(client):
    match = waiting_match("Anna", None)
    assert "at most 40 characters" in post(client, "join", match.id, name="x" * 41).text
    assert seat_at(match, 1).is_open


def test_the_invitation_has_the_address_that_other_devices_can_open(client_at, settings):
    settings.SHARE_URL = "http://club.example:8000"
    match = waiting_match("Anna", None)
    text = client_at(match, 0).get(match.get_absolute_url()).text
    assert f'value="http://club.example:8000/matches/{match.id}/"' in text
    assert 'src="data:image/svg+xml' in text


def test_only_the_host_frees_and_fills_seats(client_at):
    match = waiting_match("Anna", "Ben", None)
    host, other = client_at(match, 0), client_at(match, 1)
    assert post(other, "open_seat", match.id, 0).status_code == 403
    assert post(other, "seat_bot", match.id, 2, bot="easy").status_code == 403
    assert "no such bot" in post(host, "seat_bot", match.id, 2, bot="x").text
    assert post(host, "seat_bot", match.id, 10**30, bot="easy").status_code == 404
    post(host, "open_seat", match.id, 1)
    post(host, "seat_bot", match.id, 2, bot="easy")
    assert [str(seat) for seat in match.seats.all()] == ["Anna", "Open seat", "Easy bot"]


def test_a_player_leaves_and_the_host_calls_off(client_at):
    match = waiting_match()
    post(client_at(match, 1), "leave", match.id)
    assert seat_at(match, 1).is_open
    assert "was called off" in post(client_at(match, 0), "call_off", match.id).text


def test_both_players_meet_in_the_rematch(client_at):
    match = play_round(started_match(agreed_rounds=1))
    anna, ben = client_at(match, 0), client_at(match, 1)
    post(anna, "rematch", match.id)
    assert "Join the rematch" in ben.get(match.get_absolute_url()).text
    post(ben, "rematch", match.id)
    assert [str(seat) for seat in fresh(match).rematch.seats.all()] == ["Ben", "Anna"]


def test_the_lobby_lists_only_public_matches_to_join_or_watch(client):
    to_join = waiting_match("Anna", None, public=True)
    to_watch = started_match(public=True)
    waiting_match(public=True)
    waiting_match("Anna", None)
    started_match()
    context = client.get(reverse("games:lobby")).context
    assert ([offer.match for offer in context["offers"]], list(context["to_watch"])) == (
        [to_join],
        [to_watch],
    )


def test_the_home_page_lists_ones_own_matches(client_at):
    finished = play_round(started_match(agreed_rounds=1))
    running = started_match(seat_at(finished, 0).player, "Cem")
    others = started_match()
    page = client_at(running, 0).get("/").text
    assert page.index(str(running.id)) < page.index(str(finished.id))
    assert str(others.id) not in page
