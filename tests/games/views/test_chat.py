import re
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from accounts.signals import guest_merged
from core.refusals import Conflict, LimitReached
from games import limits
from games.services import arranged, seats
from games.services.chat import say, set_muted
from tests.support.matches import fresh, make_user, seat_at, started_match

HTMX = {"HX-Request": "true"}


@pytest.fixture
def match(db):
    return started_match("Anna", "Ben", "Cleo")


def send(client, match, text):
    return client.post(reverse("games:say", args=[match.id]), {"text": text})


def read(client, match, **query):
    return client.get(reverse("games:chat", args=[match.id]), query, headers=HTMX)


def test_everybody_reads_a_message_as_text_and_no_version_goes_stale(match, client_at):
    assert send(client_at(match, 0), match, "<b>Good</b>\n\u202eluck").status_code == 204
    for reader in (client_at(match, 1), Client()):
        assert "&lt;b&gt;Good&lt;/b&gt; luck" in read(reader, match).text
    assert "&lt;b&gt;Good" in Client().get(reverse("games:chat", args=[match.id])).text
    assert (fresh(match).version, fresh(match).log_length) == (match.version, match.log_length)


def test_a_page_gets_the_messages_again_only_when_they_have_changed(match, client):
    heard = unescape(re.search(r'value="(.*?)"', read(client, match).text)[1])
    assert read(client, match, heard=heard).status_code == 204
    say(seat=seat_at(match, 0), text="Hello")
    assert "Hello" in read(client, match, heard=heard).text


def test_a_message_cannot_be_changed_or_deleted(match):
    message = say(seat=seat_at(match, 0), text="Hello")
    for change in (message.save, message.delete):
        with pytest.raises(TypeError):
            change()


@pytest.mark.parametrize(
    ("text", "refusal"),
    [("", "Write a message"), (" \u200b", "Write a message"), ("x" * 301, "at most 300")],
)
def test_an_empty_or_long_message_is_refused(match, client_at, text, refusal):
    assert refusal in send(client_at(match, 0), match, text).text
    assert not match.messages.exists()


def test_each_player_has_a_limit_for_a_minute_and_for_the_match(match, time, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MESSAGES_A_PLAYER", limits.MAX_MESSAGES_A_MINUTE + 1)
    anna = seat_at(match, 0)
    for _ in range(limits.MAX_MESSAGES_A_MINUTE):
        say(seat=anna, text="Hurry")
    with pytest.raises(LimitReached, match="a minute"):
        say(seat=anna, text="Hurry")
    say(seat=seat_at(match, 1), text="Patience")
    time.passes(60)
    say(seat=anna, text="Sorry")
    with pytest.raises(LimitReached, match="in one match"):
        say(seat=anna, text="Sorry")


def test_spectators_never_write_and_players_do_until_a_day_after_the_end(time, client, db):
    match = started_match()
    client.force_login(make_user("Zoe"))
    assert send(client, match, "Take the red one").status_code == 403
    assert send(Client(), match, "Take the red one").status_code == 403
    seats.resign(seat=seat_at(match, 0))
    assert send(client, match, "Told you").status_code == 403
    say(seat=seat_at(match, 0), text="Well played")
    time.passes(limits.CHAT_OPEN_HOURS * 3600)
    with pytest.raises(Conflict, match="closed"):
        say(seat=seat_at(match, 0), text="And another thing")
    assert "Well played" in read(client, match).text


def test_muting_hides_one_player_from_one_reader_until_it_is_undone(match, client_at):
    anna, cleo = client_at(match, 0), client_at(match, 2)
    say(seat=seat_at(match, 1), text="Slowcoach")
    say(seat=seat_at(match, 2), text="Take your time")
    for _ in range(2):
        assert anna.post(reverse("games:mute", args=[match.id, 1])).status_code == 204
    assert "Slowcoach" not in read(anna, match).text
    assert "Take your time" in read(anna, match).text
    assert "Slowcoach" in read(cleo, match).text
    anna.post(reverse("games:unmute", args=[match.id, 1]))
    assert "Slowcoach" in read(anna, match).text
    assert "another player" in anna.post(reverse("games:mute", args=[match.id, 0])).text


def test_a_substitute_inherits_neither_messages_nor_mutes(match, client_at):
    ben = seat_at(match, 1)
    say(seat=ben, text="Slowcoach")
    set_muted(seat=seat_at(match, 0), other=ben, muted=True)
    arranged.replace_player(match_id=match.id, position=1, player=make_user("Dirk"))
    say(seat=seat_at(match, 1), text="Good evening")
    assert [(m.name, m.author.name) for m in match.messages.all()] == [("Ben",) * 2, ("Dirk",) * 2]
    assert "Good evening" in read(client_at(match, 0), match).text
    with pytest.raises(Conflict):
        say(seat=ben, text="I am still here")


def test_messages_and_mutes_follow_a_guest_into_their_account(match):
    anna, ben = seat_at(match, 0), seat_at(match, 1)
    say(seat=ben, text="Hello")
    set_muted(seat=anna, other=ben, muted=True)
    set_muted(seat=ben, other=anna, muted=True)
    account = make_user("Benjamin")
    guest_merged.send(sender=User, guest=ben.player, user=account)
    assert match.messages.get().author == account
    assert set(match.mutes.values_list("reader", "author")) == {
        (anna.player_id, account.pk),
        (account.pk, anna.player_id),
    }


@pytest.mark.parametrize(("game", "reminds"), [("zaxo", True), ("chaos", False)])
def test_only_zaxo_forbids_naming_a_colour(client_at, game, reminds):
    match = started_match(game=game)
    page = client_at(match, 0).get(match.get_absolute_url()).text
    assert ("You may not name your colour." in page) == reminds
