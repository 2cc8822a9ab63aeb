"""A form that is posted twice acts once, and both answers lead to the same result."""

import re
from copy import deepcopy
from pathlib import Path
from threading import Event

import pytest
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core import serializers
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.urls import reverse

from accounts import tasks
from accounts.models import ApiToken, Receipt, User
from accounts.once import receipts
from accounts.tokens import token_user
from games import limits
from games.models import Match, Message
from leagues.models import RosterImport
from tests.accounts.visits import PASSWORD, signed_in_as
from tests.support.leagues import make_club, organiser_of
from tests.support.matches import at_once, make_user, started_match, waiting_match

pytestmark = pytest.mark.django_db

RULES, BOT = "/rules/zaxo/", "/new/zaxo/bot/"
FORM = re.compile(r"<form.*?</form>", re.DOTALL)
#: The forms that need no key, by a part of their source.
KEYLESS = {
    "they name the version or the state that they answer": [
        *("games:play", "games:ready", "games:open_turn", "games:answer", "propose_url")
    ],
    "they set a value": ['action="{{ tick }}"', "leagues:check_in", "accounts:language"],
    "mail programs post it too, with no token": ["<h2>{{ kind.label"],
    "they download": ["accounts:export", 'class="backups"'],
    "they end the session": ["account_logout", "accounts/delete.html"],
    "what they do lives in the session": ["request_login_code.html", "reauthenticate.html"],
}


def browser(user=None):
    client = Client(enforce_csrf_checks=True)
    if user:
        client.force_login(user)
    return client


def twin_of(client):
    """The same browser, before the first answer has brought its cookies."""
    twin = browser()
    twin.cookies = deepcopy(client.cookies)
    return twin


def form_on(client, path, **values):
    page = client.get(path).text
    assert '<input type="hidden" name="once">' in page
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1]
    return {"csrfmiddlewaretoken": token, "once": "", **values}


def test_every_form_that_posts_has_a_key_or_a_reason_to_have_none():
    excuses = [part for parts in KEYLESS.values() for part in parts]
    keyless = [
        f"{path}: {form}"
        for path in Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.html")
        for form in FORM.findall(path.read_text())
        if re.search('method="post"|hx-post', form) and "{% once_key %}" not in form
    ]
    assert [form for form in keyless if not any(part in form for part in excuses)] == []
    assert [part for part in excuses if not any(part in form for form in keyless)] == []


@pytest.mark.parametrize("has_new_cookies", [False, True])
def test_a_double_tap_seats_one_guest_and_signs_that_guest_in(has_new_cookies):
    match, first = waiting_match("Anna", None, None), browser()
    data, path = form_on(first, match.get_absolute_url(), name="Ben"), f"/matches/{match.id}/join/"
    second = first if has_new_cookies else twin_of(first)
    assert first.post(path, data).url == second.post(path, data).url == match.get_absolute_url()
    assert signed_in_as(second) == User.objects.get(is_guest=True) == match.seats.all()[1].player
    assert match.seats.filter(player=None).count() == 1


@pytest.mark.django_db(transaction=True)
def test_posts_at_the_same_moment_make_one_match():
    first = browser()
    data = form_on(first, RULES)
    clients = [twin_of(first) for _ in range(3)]
    answers = at_once(*(lambda client=client: client.post(BOT, data) for client in clients))
    assert {answer.url for answer in answers} == {Match.objects.get().get_absolute_url()}
    assert {signed_in_as(client) for client in clients} == {User.objects.get()}


@pytest.mark.django_db(transaction=True)
def test_a_sign_up_waits_for_its_twin_which_holds_no_lock_while_it_hashes(monkeypatch):
    first, path, waiting = browser(), reverse("account_signup"), Event()
    data = form_on(first, path, name="B", username="b", password1=PASSWORD, password2=PASSWORD)
    second = twin_of(first)

    def hash_once_the_twin_waits(password):
        assert waiting.wait(20)
        assert not connection.in_atomic_block
        return make_password(password)

    sleep = receipts.time.sleep
    monkeypatch.setattr("accounts.signup.make_password", hash_once_the_twin_waits)
    monkeypatch.setattr(receipts.time, "sleep", lambda seconds: (waiting.set(), sleep(seconds)))
    answers = at_once(lambda: first.post(path, data), lambda: second.post(path, data))
    assert [answer.url for answer in answers] == ["/", "/"]
    assert signed_in_as(first) == signed_in_as(second) == User.objects.get()
    stored = serializers.serialize("json", Receipt.objects.all())
    assert PASSWORD not in stored
    assert data["csrfmiddlewaretoken"] not in stored


def test_the_key_makes_nobody_else_that_guest():
    first, other = browser(), browser()
    data = form_on(first, RULES)
    form_on(other, RULES)
    first.post(BOT, data)
    for client in (other, browser()):
        assert client.post(BOT, data).status_code == 403
        assert signed_in_as(client) is None


@pytest.mark.parametrize("has_a_cookie_of_their_own", [False, True])
def test_the_key_does_not_stand_in_for_the_browsers_cookies(has_a_cookie_of_their_own):
    first, other = browser(), browser()
    data = form_on(first, RULES)
    first.post(BOT, data)
    if has_a_cookie_of_their_own:
        form_on(other, RULES)
    other.cookies["csrftoken"] = data["csrfmiddlewaretoken"]
    other.post(BOT, data)
    assert signed_in_as(other) != signed_in_as(first)


@pytest.mark.parametrize("user", [None, "Anna"])
def test_sending_a_form_again_does_not_undo_signing_out(user):
    client = browser(user and make_user(user))
    data = form_on(client, RULES)
    client.post(BOT, data)
    sender = signed_in_as(client)
    client.post(
        reverse("account_logout"), {"csrfmiddlewaretoken": client.cookies["csrftoken"].value}
    )
    client.post(BOT, data)
    assert signed_in_as(client) != sender


@pytest.mark.parametrize("change", [{"password": "another"}, {"is_active": False}])
def test_a_receipt_signs_nobody_in_whose_sessions_have_ended(change):
    first = browser()
    data, second = form_on(first, RULES), twin_of(first)
    first.post(BOT, data)
    User.objects.update(**change)
    assert second.post(BOT, data).url != Match.objects.earliest("created_at").get_absolute_url()
    assert signed_in_as(second) != User.objects.earliest("pk")


def test_a_receipt_expires_and_is_cleared_away(time):
    first = browser()
    data, second = form_on(first, RULES), twin_of(first)
    first.post(BOT, data)
    time.passes(599)
    tasks.clear_away()
    assert Receipt.objects.count() == 1
    time.passes(1)
    second.post(BOT, data)
    assert signed_in_as(second) != signed_in_as(first)
    time.passes(601)
    tasks.clear_away()
    assert not Receipt.objects.exists()


def test_a_new_page_a_new_key_and_a_post_without_a_key_each_act():
    client = browser(make_user())
    data = form_on(client, RULES)
    keyless = {"csrfmiddlewaretoken": data["csrfmiddlewaretoken"]}
    for each in (data, form_on(client, RULES), data | {"once": "after Back"}, keyless, keyless):
        client.post(BOT, each)
    assert Match.objects.count() == 5


def test_other_values_act_and_a_repeat_shows_its_message_once():
    club = make_club()
    client, path = browser(organiser_of(club)), reverse("leagues:members", args=[club.id])
    data, twin = form_on(client, path, name="Greta"), twin_of(client)
    assert client.post(path, data | {"email": "no address"}).status_code == 200
    client.post(path, data)
    for each in (client, twin):
        assert each.post(path, data, follow=True).text.count("Greta is now a member.") == 1
    client.post(path, data | {"name": "Hans"})
    assert club.members.filter(name__in=["Greta", "Hans"]).count() == 2


def test_a_refused_post_can_be_sent_again(monkeypatch):
    client = browser(make_user())
    data = form_on(client, RULES)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MAX_OPEN_MATCHES", 0)
        assert "which is the limit" in client.post(BOT, data, follow=True).text
    assert client.post(BOT, data).url == Match.objects.get().get_absolute_url()


def test_a_post_whose_twin_has_died_is_put_off_and_then_acts(time, monkeypatch):
    monkeypatch.setattr("accounts.once.middleware.digest_of", lambda request: "twin")
    client = browser(make_user())
    data = form_on(client, RULES)
    Receipt.objects.create(digest="twin")
    with monkeypatch.context() as patch:
        patch.setattr(receipts, "PATIENCE_SECONDS", 0.01)
        answer = client.post(BOT, data)
    assert (answer.status_code, "Retry-After" in answer, Match.objects.count()) == (503, True, 0)
    time.passes(61)
    assert client.post(BOT, data).url == Match.objects.get().get_absolute_url()


def test_a_file_is_part_of_what_was_sent():
    club = make_club()
    client, path = browser(organiser_of(club)), reverse("leagues:roster", args=[club.id])
    data = form_on(client, path)
    first, again, other = (
        client.post(path, data | {"file": SimpleUploadedFile("list.csv", content)}).url
        for content in (b"Name\nGreta", b"Name\nGreta", b"Name\nHanna")
    )
    assert first == again != other
    assert RosterImport.objects.exists()


def test_a_chat_message_is_said_once_for_each_key(client):
    match = started_match()
    client.force_login(match.host)
    for key in ("one", "one", "two"):
        answer = client.post(reverse("games:say", args=[match.id]), {"text": "Hm", "once": key})
        assert answer.status_code == 204
    assert Message.objects.count() == 2


def test_both_answers_show_the_same_token_which_is_stored_nowhere(time):
    user, path = make_user(), reverse("accounts:tokens")
    client = browser(user)
    data = form_on(client, path, name="Bot")
    secret = client.post(path, data).context["secret"]
    assert client.post(path, data).context["secret"] == secret
    assert (token_user(secret), ApiToken.objects.count(), Receipt.objects.count()) == (user, 1, 0)
    assert "already a token" in client.post(path, form_on(client, path, name="Bot")).text
    time.passes(600)
    assert "already a token" in client.post(path, data).text
    ApiToken.objects.all().delete()
    assert client.post(path, data).context["secret"] not in {"", secret}
