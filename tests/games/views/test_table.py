import re
from uuid import uuid4

import pytest
from django.test import Client
from django.urls import reverse

from games.models import Round
from games.services import clocks, seats
from tests.support.matches import (
    fresh,
    legal_actions,
    make_user,
    play,
    play_round,
    seat_at,
    started_match,
    waiting_match,
)

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


def post(client, name, match, **data):
    return client.post(reverse(f"games:{name}", args=[match.id]), data, headers=HTMX)


def test_a_move_is_answered_with_the_new_table(client_at):
    match = started_match()
    response = post(client_at(match, 0), "play", match, version=1, action=legal_actions(match)[0])
    assert 'data-version="2"' in response.text
    assert "<html" not in response.text


def test_a_move_sent_twice_is_stored_once_and_the_second_gets_the_current_board(client_at):
    match = started_match()
    client, data = client_at(match, 0), {"version": 1, "action": legal_actions(match)[0]}
    post(client, "play", match, **data)
    second = post(client, "play", match, **data).text
    assert match.moves.count() == 1
    assert 'data-version="2"' in second
    assert 'role="alert"' not in second


def test_a_move_sent_again_succeeds_though_its_round_is_over(client_at):
    match = started_match()
    play_round(match)
    last = match.moves.last()
    client = client_at(match, last.seat.position)
    again = post(client, "play", match, version=last.version, action=last.action)
    assert 'role="alert"' not in again.text
    assert match.moves.last() == last


def test_a_late_challenge_sent_again_succeeds_and_is_not_played_again(client_at):
    match = started_match("South", "West", "North", game="chaos")
    play(match, "b1-b2")
    client, data = client_at(match, 2), {"version": fresh(match).version, "action": "?b2"}
    play(match, "a5-b5")
    for _ in range(2):
        assert 'role="alert"' not in post(client, "play", match, **data).text
    assert [move.action for move in match.moves.all()] == ["b1-b2", "a5-b5", "?b2"]
    assert "already been challenged" in post(client_at(match, 1), "play", match, **data).text


def test_a_move_that_a_time_out_made_is_not_taken_for_the_players(time, client_at):
    match = started_match()
    client = client_at(match, 0)
    time.passes_and_sweeps(120)
    assert (
        "moved on" in post(client, "play", match, version=1, action=match.moves.get().action).text
    )


def test_another_action_for_the_same_version_is_no_repeat(client_at):
    match = started_match()
    client, actions = client_at(match, 0), legal_actions(match)
    post(client, "play", match, version=1, action=actions[0])
    assert "moved on" in post(client, "play", match, version=1, action=actions[1]).text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"version": 1}, "Choose your action"),
        ({"version": "x", "action": "a"}, "which position"),
        ({"version": 10**30, "action": "a"}, "moved on"),
        ({"version": 1, "action": "a" * 101}, "too long"),
        ({"version": 1, "action": "a\0"}, "Null characters"),
        ({"version": 1, "action": "<marquee>", "draft": '"><marquee>'}, "not a Zaxo action"),
    ],
)
def test_bad_input_gets_a_message_and_changes_nothing(client_at, data, cause):
    match = started_match()
    text = post(client_at(match, 0), "play", match, **data).text
    assert re.search(f'role="alert">[^<]*{cause}', text)
    assert "<marquee>" not in text
    assert fresh(match).log_length == match.log_length


@pytest.mark.parametrize("name", ["play", "ready", "resign", "leave", "rematch", "call_off"])
@pytest.mark.parametrize("signed_in", [False, True])
def test_spectators_can_change_nothing(client, name, signed_in):
    match = started_match()
    if signed_in:
        client.force_login(make_user())
    assert post(client, name, match, version=1, action="a").status_code == 403
    assert client.get(reverse(f"games:{name}", args=[match.id])).status_code == 405


def test_an_unknown_match_is_not_found(client):
    assert client.get(reverse("games:table", args=[uuid4()])).status_code == 404
    assert client.post(reverse("games:play", args=[uuid4()])).status_code == 404


def test_a_page_that_is_up_to_date_is_not_sent_again(client):
    match = started_match()
    url = match.get_absolute_url()
    seen = re.search(r'name="seen" value="([^"]*)"', client.get(url).text)[1]
    assert client.get(url, {"seen": seen}, headers=HTMX).status_code == 204
    play(match)
    assert client.get(url, {"seen": seen}, headers=HTMX).status_code == 200


def test_a_page_is_sent_again_after_signing_out_and_during_an_outage(time, client_at):
    match = started_match()
    client, url = client_at(match, 0), match.get_absolute_url()
    seen = {"seen": client.get(url).context["stamp"]}
    assert Client().get(url, seen, headers=HTMX).status_code == 200
    time.passes(10)
    assert client.get(url, seen, headers=HTMX).status_code == 204
    time.passes(10, down=["sweep"])
    assert client.get(url, seen, headers=HTMX).status_code == 200


@pytest.mark.parametrize("viewer", [0, None])
def test_deals_that_differ_only_in_what_is_hidden_give_the_same_bytes(time, client_at, viewer):
    match = started_match(*"ABCDE")
    client = Client() if viewer is None else client_at(match, viewer)

    def all_that_is_shown():
        responses = [
            client.get(match.get_absolute_url(), headers=HTMX),
            client.get(reverse("games:record", args=[match.id])),
            client.get(reverse("games:replay", args=[match.id, 1]), headers=HTMX),
            post(client, "play", match, version=1, action="BBGGRR@0,0 BBGGYY@1,0"),
        ]
        token = r'(X-CSRFToken": |"csrfmiddlewaretoken" value=)"\w+'
        return [re.sub(token, "", response.text) for response in responses]

    before = all_that_is_shown()
    round_, known = Round.objects.get(), 0 if viewer is None else 11
    round_.deal["deal"][known:] = reversed(round_.deal["deal"][known:])
    round_.store(round_.opening_state())
    round_.save()
    assert all_that_is_shown() == before


def test_names_stay_text_on_every_page(client_at):
    name = '<i a="1">&'
    match = waiting_match(name, name, agreed_rounds=1, public=True)
    client, pages = client_at(match, 1), []

    def look(*more):
        for url in (match.get_absolute_url(), "/", reverse("games:lobby"), *more):
            pages.append(client.get(url).text)

    look()
    for position in (0, 1):
        seats.say_ready(seat=seat_at(match, position))
    play(match)
    look()
    play_round(match)
    look(*(f"{reverse('games:replay', args=[match.id, 1])}?move={step}" for step in (1, 999)))
    assert all("<i a=" not in page and "&lt;i a=" in page for page in pages)
    assert "&amp;lt;" not in "".join(pages)


def test_namesakes_are_told_apart(client):
    text = client.get(started_match("Anna", "Anna").get_absolute_url()).text
    assert "Anna (1)" in text
    assert "Anna (2)" in text


def test_the_table_says_what_the_server_did(time, client_at):
    match = started_match()
    time.passes_and_sweeps(120)
    assert (
        "the server moved for you (1 of 3" in client_at(match, 0).get(match.get_absolute_url()).text
    )
    time.passes(60, down=["sweep"])
    clocks.sweep_clocks()
    text = client_at(match, 1).get(match.get_absolute_url()).text
    assert "the server moved for <bdi>Anna</bdi>" in text
    assert "the clock got 60 seconds back" in text
