import pytest
from django.test import Client
from django.urls import reverse

from accounts.first_admin import first_admin_path
from accounts.models import User
from tests.accounts.visits import race_to_save, sign_up, signed_in_as

pytestmark = pytest.mark.django_db


def test_the_link_makes_one_administrator(client):
    path = first_admin_path()
    assert client.get(path).status_code == 200
    assert first_admin_path() == path

    assert "You are an administrator" in client.get(sign_up(client, path).url).text
    assert client.get(reverse("admin:index")).status_code == 200
    assert first_admin_path() is None
    assert sign_up(Client(), path, username="carl").status_code == 404


def test_a_guest_keeps_their_row_as_administrator(client, guest):
    sign_up(client, first_admin_path())
    user = signed_in_as(client)
    assert (user, user.is_guest, user.is_superuser) == (guest, False, True)


def test_an_account_is_promoted_by_a_post_and_not_by_a_look(client, anna):
    client.force_login(anna)
    client.get(first_admin_path())
    assert not signed_in_as(client).is_superuser
    client.post(first_admin_path())
    assert User.objects.get(is_superuser=True, is_staff=True) == anna


def test_a_wrong_token_finds_nothing(client):
    wrong = reverse("accounts:setup", args=["x" * 32])
    assert client.get(wrong).status_code == 404
    first_admin_path()
    assert sign_up(client, wrong).status_code == 404
    assert not User.objects.exists()


def test_a_mistake_in_the_form_does_not_spend_the_link(client):
    path = first_admin_path()
    assert sign_up(client, path, password2="other").status_code == 200
    assert first_admin_path() == path


def test_an_administrator_made_elsewhere_closes_the_link(client):
    path = first_admin_path()
    User.objects.create_superuser("wirt")
    assert client.get(path).status_code == 404


def test_a_spent_link_stays_spent_when_the_administrator_is_gone(client):
    path = first_admin_path()
    sign_up(Client(), path)
    User.objects.all().delete()
    assert first_admin_path() not in (None, path)
    assert client.get(path).status_code == 404


@pytest.mark.django_db(transaction=True)
def test_of_two_who_race_with_the_link_one_gets_it(monkeypatch):
    path = first_admin_path()
    responses = race_to_save(
        monkeypatch,
        lambda: sign_up(Client(), path),
        lambda: sign_up(Client(), path, username="carl"),
    )
    assert sorted(response.status_code for response in responses) == [302, 404]
    assert User.objects.get().is_superuser
