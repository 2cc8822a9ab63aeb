import pytest
from django.urls import reverse

from accounts.models import User
from games.models import Match

pytestmark = pytest.mark.django_db
FORM = {"name": "Anna", "players": 3, "rounds": 4, "turn_seconds": 120, "timeout_limit": 3}


def test_one_click_starts_a_match_against_a_bot_without_signing_up(client):
    response = client.post(reverse("games:play_a_bot", args=["zaxo"]), follow=True)
    first, second = Match.objects.get().seats.all()
    assert (first.player.is_guest, second.bot) == (True, "easy")
    assert "Your turn" in response.text


def test_the_form_makes_the_match_that_it_describes(client):
    client.post(reverse("games:new"), FORM | {"seat_3": "medium", "seat_4": "easy", "public": "on"})
    match = Match.objects.get()
    assert [str(seat) for seat in match.seats.all()] == ["Anna", "Open seat", "Medium bot"]
    assert (match.agreed_rounds, match.public, match.status) == (4, True, "waiting")


@pytest.mark.parametrize(
    ("field", "value"),
    [("rounds", 101), ("rounds", 0), ("players", 7), ("turn_seconds", 1), ("seat_2", "stand-in")],
)
def test_a_bad_form_keeps_what_was_typed_and_makes_nothing(client, field, value):
    response = client.post(reverse("games:new"), FORM | {field: value})
    assert list(response.context["form"].errors) == [field]
    assert 'value="Anna"' in response.text
    assert not Match.objects.exists()
    assert not User.objects.exists()


def test_a_guest_keeps_their_match_on_signing_up(client):
    client.post(reverse("games:play_a_bot", args=["zaxo"]))
    password = "a long enough passphrase"
    client.post(
        reverse("account_signup"),
        {"username": "anna", "name": "Anna", "password1": password, "password2": password},
    )
    player = Match.objects.get().seats.first().player
    assert (player.username, player.is_guest) == ("anna", False)


@pytest.mark.parametrize("name", ["new", "rules"])
def test_an_unknown_game_is_not_found(client, name):
    assert client.get(reverse(f"games:{name}", args=["skat"])).status_code == 404


@pytest.mark.parametrize(
    ("clock", "times", "in_lobby"),
    [
        ("live", (30, None), "30 seconds a turn"),
        ("correspondence", (43200, None), "12 hours a turn"),
        ("sealed", (120, 172800), "2 days a turn"),
    ],
)
def test_each_clock_takes_only_its_own_time(client, clock, times, in_lobby):
    chosen = {"turn_seconds": 30, "slow_seconds": 43200, "arrive_seconds": 172800}
    client.post(reverse("games:new"), FORM | chosen | {"clock": clock, "public": "on"})
    match = Match.objects.get()
    assert (match.clock_kind, match.turn_seconds, match.arrive_seconds) == (clock, *times)
    assert in_lobby in client.get(reverse("games:lobby")).text
