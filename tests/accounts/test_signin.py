import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from accounts.email_login import reset_path
from accounts.models import User
from accounts.signals import guest_merged
from config import settings as real_settings
from tests.accounts.visits import PASSWORD, sign_in, sign_up, signed_in_as
from tests.support.mail import give_address

pytestmark = pytest.mark.django_db

ANNA = "anna@example.org"


@pytest.fixture
def merges():
    """Each merge as (guest, user, how many transactions were open)."""
    seen = []

    def receiver(guest, user, **kwargs):
        seen.append((guest, user, len(connection.atomic_blocks)))

    guest_merged.connect(receiver)
    yield seen
    guest_merged.disconnect(receiver)


def test_a_guest_who_signs_in_is_merged_in_a_transaction(client, guest, anna, merges):
    assert client.get(reverse("account_login")).status_code == 200
    assert sign_in(client, next="/somewhere/").url == "/somewhere/"
    assert merges == [(guest, anna, len(connection.atomic_blocks) + 1)]
    assert signed_in_as(client) == anna
    assert User.objects.filter(pk=guest.pk).exists()


def test_nothing_else_is_a_merge(client, guest, anna, merges):
    sign_in(Client())
    sign_in(client, password="wrong")
    sign_up(client)
    sign_in(client)
    assert merges == []


def test_a_failed_merge_leaves_the_guest_signed_in(client, guest, anna):
    def fail(**kwargs):
        raise RuntimeError

    guest_merged.connect(fail)
    try:
        with pytest.raises(RuntimeError):
            sign_in(client)
    finally:
        guest_merged.disconnect(fail)
    assert signed_in_as(client) == guest


def test_a_blocked_account_takes_nothing_from_a_guest(client, guest, anna, merges):
    User.objects.filter(pk=anna.pk).update(is_active=False)
    assert "inactive" in client.get(sign_in(client).url).text
    assert (signed_in_as(client), merges) == (guest, [])


def test_next_never_leads_off_the_site(client, anna):
    for _signed_in_already in (False, True):
        assert sign_in(client, next="https://example.org/").url == reverse("games:home")


def test_next_survives_the_step_from_signing_in_to_signing_up(client):
    page = client.get(reverse("account_login"), {"next": "/somewhere/"}).text
    assert f'href="{reverse("account_signup")}?next=%2Fsomewhere%2F"' in page


def test_guessing_locks_one_username_and_not_the_club(client, anna):
    sign_up(Client())
    for _ in range(10):
        sign_in(client, password="wrong")
    assert "Too many failed" in sign_in(client).text
    for member in range(40):
        sign_in(client, login=f"member{member}")
    sign_in(client, login="bert")
    assert signed_in_as(client).username == "bert"


@pytest.mark.parametrize("login", [ANNA, " Anna@Example.ORG ", "ANNA"])
def test_a_confirmed_address_does_for_the_username(client, anna, login):
    give_address(User.objects.create_user("bert", password=PASSWORD), ANNA, confirmed=False)
    give_address(anna, ANNA)
    sign_in(client, login=login)
    assert signed_in_as(client) == anna


def test_an_unconfirmed_address_fails_like_one_that_nobody_has(client, anna):
    give_address(anna, ANNA, confirmed=False)
    for login in (ANNA, "nobody@example.org"):
        assert "are not correct" in sign_in(client, login=login).text
    assert signed_in_as(client) is None


def test_a_username_that_is_anothers_address_shuts_neither_out(anna):
    give_address(anna, ANNA)
    other = User.objects.create_user(ANNA, password="mustard-on-rye")
    for user, password in [(anna, PASSWORD), (other, "mustard-on-rye")]:
        sign_in(client := Client(), login=ANNA, password=password)
        assert signed_in_as(client) == user


def test_an_account_has_ten_tries_however_it_and_the_site_are_named(anna):
    give_address(anna, ANNA)
    for port, login in enumerate(["anna", "ANNA", ANNA, ANNA.upper(), "Anna"] * 2, start=2):
        client = Client(headers={"host": f"testserver:{port}"})
        assert "are not correct" in sign_in(client, login=login, password="wrong").text
    for login in ("anna", ANNA):
        client = Client(headers={"host": "TESTSERVER:99"})
        assert "Too many failed" in sign_in(client, login=login).text


def test_signing_in_uses_up_no_try_and_wins_none_back(anna):
    for _ in range(9):
        sign_in(Client(), password="wrong")
    assert [sign_in(Client()).status_code for _ in range(3)] == [302] * 3
    sign_in(Client(), password="wrong")
    assert "Too many failed" in sign_in(Client()).text


def test_being_asked_for_the_password_again_draws_on_the_same_tries(client, anna):
    give_address(anna, ANNA)
    client.force_login(anna)
    for _ in range(5):
        client.post(reverse("account_reauthenticate"), {"password": "wrong"})
        sign_in(Client(), password="wrong")
    assert "Too many failed" in sign_in(Client()).text


def test_a_new_password_brings_new_tries(client, anna):
    for _ in range(10):
        sign_in(client, password="wrong")
    new = "mustard-on-rye"
    client.post(client.get(reset_path(anna)).url, {"password1": new, "password2": new})
    sign_in(client, password=new)
    assert signed_in_as(client) == anna


def test_the_admin_site_checks_no_password_itself(client, anna):
    User.objects.filter(pk=anna.pk).update(is_staff=True)
    response = client.post(reverse("admin:login"), {"username": "anna", "password": PASSWORD})
    assert response.url.startswith(reverse("account_login"))
    assert signed_in_as(client) is None
    client.force_login(anna)
    response = client.post(reverse("admin:password_change"), {"old_password": "wrong"})
    assert response.url == reverse("account_change_password")


def test_passwords_are_hashed_with_argon2(client, settings):
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    sign_up(client)
    assert User.objects.get().password.startswith("argon2$argon2id$")


def test_a_guest_is_warned_before_signing_out(client, guest):
    assert "you lose your matches" in client.get(reverse("account_logout")).text
    assert signed_in_as(client) == guest
    client.post(reverse("account_logout"))
    assert signed_in_as(client) is None


def test_an_account_signs_out_without_the_warning(client, anna):
    client.force_login(anna)
    assert "you lose your matches" not in client.get(reverse("account_logout")).text
