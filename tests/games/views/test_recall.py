import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse

from games import personal_data
from games.models import Guess
from games.services import rulings, seals, seats
from tests.support.matches import fresh, make_user, play, seat_at, started_match
from tests.support.slow_matches import DAY, open_and_play, sealed, slow, table

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


@pytest.fixture
def guess(client_at):
    def post(match, place, value, **changes):
        shown = table(match, 0)
        data = {"round_key": shown.round_key, "version": shown.version, "place": place}
        url = reverse("games:guess", args=[match.id])
        return client_at(match, 0).post(url, {**data, "value": value, **changes})

    return post


def guesses(match, position=0):
    return table(match, position).recall.guesses


def test_a_guess_follows_its_piece_however_wrong_it_is(guess):
    match = slow(game="chaos")
    guess(match, "b1", 2)
    play(match, "b1-b2")
    play(match, "a3-b3")
    assert guesses(match) == {"b2": 2}
    play(match, "b8-b7")
    play(match, "?b2")
    assert guesses(match) == {"b2": 2}
    guess(match, "b2", "")
    assert guesses(match) == {}


def test_a_guess_leaves_with_its_piece_and_returns_with_a_take_back(guess):
    match = slow(game="chaos")
    first = play(match, "b1-b2")
    play(match, "a3-b3")
    play(match, "?b3")
    guess(match, "b2", 0)
    play(match, "!b2")
    assert guesses(match) == {}
    stale = table(match, 0).round_key
    rulings.move_head(match_id=match.id, round_id=first.round_id, head=None)
    assert guesses(match) == {"b1": 0}
    assert guess(match, "c1", 0, round_key=stale).status_code == 409


def test_a_guess_that_a_move_overtakes_lands_on_the_piece_that_was_meant(guess):
    match = slow(game="chaos")
    play(match, "b1-b2")
    version = fresh(match).version
    play(match, "a3-b3")
    guess(match, "a3", 1, version=version)
    assert guesses(match) == {"b3": 1}


def test_a_guess_shows_only_to_its_player_and_makes_no_version_stale(time, client_at, guess):
    match = slow(game="chaos")
    url, own, others = (
        match.get_absolute_url(),
        client_at(match, 0),
        [client_at(match, 1), Client()],
    )
    before = [client.get(url, headers=HTMX).text for client in others]
    seen = {"seen": own.get(url).context["stamp"]}
    guess(match, "b1", 3)
    assert [client.get(url, headers=HTMX).text for client in others] == before
    assert "your guess: white" in own.get(url, seen, headers=HTMX).text
    assert (fresh(match).version, fresh(match).log_length) == (match.version, match.log_length)


def test_guesses_tell_nothing_of_the_moves_behind_a_seal(time, guess):
    match = sealed(game="chaos")
    open_and_play(match, "b1-b2")
    for action in ("a3-b3", "a4-b4"):
        with transaction.atomic():
            open_and_play(match, action)
            answers = [guess(match, at, 1, version=99).status_code for at in ("a3", "b3", "b4")]
            assert (answers, guesses(match)) == ([204, 409, 409], {"a3": 1})
            seals.open_turn(seat=seat_at(match, 0))
            assert guesses(match) == {"b3" if action == "a3-b3" else "a3": 1}
            transaction.set_rollback(True)


def test_a_guess_needs_a_slow_match_a_face_down_piece_and_a_colour_in_play(guess):
    match = slow(game="chaos")
    assert guess(started_match(game="chaos"), "b1", 0).status_code == 409
    assert guess(slow(), "0,0", 0).status_code == 409
    assert guess(match, "d4", 0).text == "A guess needs a piece to lie on."
    assert guess(match, "b1", 4).status_code == 409
    assert guess(match, "b1", "red").status_code == 400
    assert not Guess.objects.exists()


def test_guesses_follow_a_guest_to_their_account(guess):
    match = slow(game="chaos")
    guess(match, "b1", 1)
    seats.hand_over_seats(giver=seat_at(match, 0).player, taker=make_user())
    assert guesses(match) == {"b1": 1}


def test_guesses_are_exported_where_they_lie_and_erased_with_the_account(guess):
    match = slow(game="chaos")
    guess(match, "b1", 1)
    play(match, "b1-b2")
    player = seat_at(match, 0).player
    assert personal_data.export(player)["matches"][0]["guesses"] == {"b2": 1}
    personal_data.erase(player, alias="Gone")
    assert not Guess.objects.exists()


def test_zaxo_marks_and_tells_what_was_laid_since_the_players_turn(client_at):
    match = started_match(*"ABC", clock_kind="correspondence", turn_seconds=DAY)
    for _ in range(3):
        play(match)
    pages = [client_at(match, position).get(match.get_absolute_url()).text for position in range(3)]
    assert [page.count("New since your last turn.") for page in pages] == [2, 1, 0]
    words = pages[0].partition("Since your turn: 2")[2].partition("</details>")[0]
    assert words.index("B laid a tile") < words.index("C laid a tile")


def test_zaxo_tells_of_a_sealed_move_only_once_the_turn_is_open():
    match = sealed()
    open_and_play(match)
    open_and_play(match)
    assert table(match, 0).recall.missed == []
    seals.open_turn(seat=seat_at(match, 0))
    assert len(table(match, 0).recall.missed) == 1
