import pytest
from django.test import Client
from django.urls import reverse

from leagues.models import Member
from leagues.selectors.clubs import personal_path
from leagues.services.links import replace_link
from leagues.services.members import add_members, remove_member
from tests.accounts.visits import sign_up, signed_in_as
from tests.support.leagues import make_club
from tests.support.matches import make_user

pytestmark = pytest.mark.django_db


@pytest.fixture
def greta():
    return add_members(club=make_club(), people=[("Greta", "")])[0]


def invitation(club):
    return reverse("leagues:invitation", args=[club.invitation])


def test_a_stranger_joins_by_a_post_and_only_once(client):
    club = make_club()
    assert "Join the club" in client.get(invitation(club)).text
    assert signed_in_as(client) is None

    for _ in range(2):
        assert client.post(invitation(club), {"name": "Hans"}).url == club.get_absolute_url()
    assert not club.members.get(name="Hans").has_personal_link


def test_a_personal_link_signs_in_by_a_post_and_keeps_its_address_secret(client, greta):
    page = client.get(personal_path(greta))
    assert signed_in_as(client) is None
    assert "no-store" in page["Cache-Control"]
    assert page["Referrer-Policy"] == "strict-origin"

    assert client.post(personal_path(greta)).url == greta.club.get_absolute_url()
    assert signed_in_as(client) == greta.user


@pytest.mark.parametrize("onward", ["//example.org/", "https://example.org/", "games:lobby"])
def test_a_link_leads_on_only_to_a_path_of_this_site(client, greta, onward):
    path = personal_path(greta)
    assert client.post(f"{path}?next={onward}").url == greta.club.get_absolute_url()
    assert client.get(f"{path}?next=/lobby/").url == "/lobby/"


def test_a_link_never_opens_an_account(client, greta):
    other = Client()
    for browser in (client, other):
        browser.post(personal_path(greta))
    sign_up(client)

    assert signed_in_as(client).memberships.get() == greta
    assert other.post(personal_path(greta)).status_code == 404
    assert signed_in_as(other) is None


@pytest.mark.parametrize("change", [replace_link, remove_member])
def test_a_link_and_its_sessions_lose_the_club(client, greta, change):
    client.post(personal_path(greta))
    change(member=greta)

    assert client.get(greta.club.get_absolute_url()).status_code == 404
    assert "no longer works" in Client().post(personal_path(greta)).text


def test_an_account_claims_a_link(client, greta):
    account = make_user()
    client.force_login(account)
    assert "This is me" in client.get(personal_path(greta)).text
    client.post(personal_path(greta), {"claim": ""})

    assert account.memberships.get() == greta
    assert Client().post(personal_path(greta)).status_code == 404


def test_a_clubs_guest_gains_no_second_club_before_signing_up(client, greta):
    (hans,) = add_members(club=make_club("Linde"), people=[("Hans", "")])
    client.post(personal_path(greta))
    assert "Sign up before" in client.post(invitation(hans.club)).text
    assert "sign up first" in client.post(personal_path(hans), {"claim": ""}).text
    assert greta.user.memberships.count() == 1

    sign_up(client)
    client.post(invitation(hans.club))
    assert greta.user.memberships.count() == 2


def test_two_members_can_share_a_phone(client, greta):
    (hans,) = add_members(club=greta.club, people=[("Hans", "")])
    client.post(personal_path(greta))
    client.post(personal_path(hans))

    assert signed_in_as(client) == hans.user
    assert Member.objects.get(pk=greta.pk).user == greta.user
