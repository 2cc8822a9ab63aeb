"""Whatever others were shown before, a reader gets the bytes that empty caches would give."""

from random import Random

import pytest
from django.test import Client

from core.cached_includes import render_part
from games.services.guesses import set_guess
from games.services.seals import open_turn
from games.zaxo.drawing import board
from tests.support.matches import fresh, legal_actions, play, seat_at, started_match
from tests.support.slow_matches import open_and_play, sealed, slow, table

pytestmark = pytest.mark.usefixtures("db", "time")


def readers_of(match, client_at):
    """Each seat in a language of its own, and a spectator in each."""
    languages = [{"Accept-Language": code} for code in ("en", "de")]
    seats = [client_at(match, n, headers=languages[n % 2]) for n in range(match.players)]
    return [*seats, *(Client(headers=language) for language in languages)]


def assert_caches_change_nothing(match, readers, draft=""):
    def shown(reader):
        url = match.get_absolute_url()
        return reader.get(url, {"draft": draft}, headers={"HX-Request": "true"}).text

    def shown_cold(reader):
        for cached in (render_part, board._draw, board._tile, board._opening):
            cached.cache_clear()
        return shown(reader)

    cold = [shown_cold(reader) for reader in readers]
    assert len(set(cold)) == len(readers)
    assert [shown(reader) for reader in readers] == cold
    assert [shown(reader) for reader in readers[::-1]] == cold[::-1]


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
def test_seats_spectators_and_languages_get_their_own_table(client_at, game):
    match, rng = started_match("Anna", "Ben", "Cleo", game=game), Random(1)
    for _ in range(4):  # One tile at a time, since two can end the round.
        play(match, match.rules.timeout_action(fresh(match).round.current_state(), rng))

    assert_caches_change_nothing(match, readers_of(match, client_at), legal_actions(match)[0])


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
def test_an_opened_turn_shows_nobody_else_what_is_behind_the_seal(client_at, game):
    match = sealed(game=game)
    open_and_play(match)
    open_and_play(match)
    open_turn(seat=seat_at(match, fresh(match).turn))

    assert_caches_change_nothing(match, readers_of(match, client_at))


def test_a_guess_stays_with_its_player(client_at):
    match = slow(game="chaos")
    play(match)
    readers = readers_of(match, client_at)
    shown = table(match, 0)
    guess = {"place": shown.view.pieces[0], "value": shown.recall.guess_values[0]}
    set_guess(seat=seat_at(match, 0), round_key=shown.round_key, version=shown.version, **guess)

    assert_caches_change_nothing(match, readers)
    guessing = ["data-guess=" in reader.get(match.get_absolute_url()).text for reader in readers]
    assert guessing == [True, False, False, False]


def test_a_new_name_shows_at_once(client_at):
    match = started_match("Anna", "Ben")
    reader, url = client_at(match, 0), match.get_absolute_url()
    player = seat_at(match, 1).player
    assert player.name in reader.get(url).text

    old, player.name = player.name, "Cleo"
    player.save()

    assert f"<bdi>{old}</bdi>" not in reader.get(url).text
