"""Who may sign up, play as a guest and found a club, under the site's settings."""

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from accounts.first_admin import first_admin_path
from accounts.models import User
from core.refusals import Refused
from games.models import Match, Seat
from games.services.seeks import sweep_seeks
from leagues.models import Club
from leagues.selectors.clubs import personal_path
from leagues.services.clubs import create_club
from leagues.services.links import replace_link
from tests.accounts.visits import sign_up, signed_in_as
from tests.support.disputes import administrator
from tests.support.leagues import make_club, make_member
from tests.support.matches import make_user, play_round, started_match, waiting_match
from tests.support.own_site import set_site
from tests.support.seeks import seek

pytestmark = pytest.mark.django_db

SIGNUP = "/accounts/signup/"
NEEDED = "you need an account to play"


def has_signed_up():
    return User.objects.filter(username="bert").exists()


def invitation_of(club):
    return reverse("leagues:invitation", args=[club.invitation])


def by_personal_link(client):
    member = make_member(make_club(), "Mia")
    replace_link(member=member)
    member.refresh_from_db()
    client.post(personal_path(member))
    return member


@pytest.mark.parametrize(
    ("signup", "why"), [("invited", "takes an invitation"), ("nobody", "takes no new accounts")]
)
def test_a_closed_door_says_why_and_is_not_offered(client, guest, signup, why):
    set_site(signup=signup)

    for visitor in (Client(), client):
        assertContains(sign_up(visitor), why, status_code=403)
        for path in ("/accounts/login/", "/accounts/", "/accounts/logout/", "/clubs/"):
            assertNotContains(visitor.get(path, follow=True), SIGNUP)
    assert not has_signed_up()


def test_the_sites_invitation_admits_until_it_is_replaced(client):
    admin = Client()
    admin.force_login(administrator())
    form = {"name": "Krone", "signup": "invited", "founders": "accounts"}
    page = reverse("admin:core_sitesettings_changelist")
    old = admin.post(page, form, follow=True).context["invitation"]
    new = admin.post(page, form | {"replace_invitation": ""}, follow=True).context["invitation"]

    assertContains(sign_up(client, old), "no longer works", status_code=404)
    sign_up(client, new)
    assert signed_in_as(client).username == "bert"


def test_a_clubs_invitation_is_an_invitation_to_sign_up(client):
    set_site(signup="invited", guests_may_play=False)
    club = make_club()
    path = invitation_of(club)

    assertContains(client.get(path), f"{SIGNUP}?next={path}")
    for other in (path.replace(club.invitation, "guessed"), club.get_absolute_url(), "\0"):
        assert sign_up(client, next=other).status_code == 403
    assert client.get(SIGNUP, {"next": path}).status_code == 200
    assert sign_up(client, next=path).url == path
    client.post(path)
    assert club.members.filter(user__username="bert").exists()


def test_a_closed_club_invites_nobody(client):
    set_site(signup="invited")
    club = by_personal_link(client).club
    Club.objects.update(closed_at=timezone.now())

    assert sign_up(client, next=invitation_of(club)).status_code == 403


def test_a_clubs_member_counts_as_invited(client):
    set_site(signup="invited")
    member = by_personal_link(client)

    sign_up(client)

    assert User.objects.get(username="bert") == member.user


def test_where_nobody_may_sign_up_no_invitation_helps(client):
    token = set_site(signup="nobody").invitation
    member = by_personal_link(client)

    sign_up(client, next=invitation_of(member.club))
    sign_up(client, reverse("accounts:invited", args=[token]))

    assert not has_signed_up()


def test_the_first_administrator_gets_in_under_any_setting(client):
    set_site(signup="nobody", guests_may_play=False)

    sign_up(client, first_admin_path())

    assert signed_in_as(client).is_superuser


@pytest.mark.parametrize("is_stranger", [True, False])
def test_without_guests_no_route_starts_anything(client, guest, is_stranger):
    visitor = Client() if is_stranger else client
    club, match = make_club(is_public=True), waiting_match("Anna", None)
    set_site(guests_may_play=False)
    users = User.objects.count()

    for path in (
        reverse("games:new", args=["zaxo"]),
        reverse("games:play_a_bot", args=["zaxo"]),
        reverse("games:seek"),
        reverse("games:join", args=[match.id]),
        reverse("leagues:ask_to_join", args=[club.id]),
        invitation_of(club),
    ):
        assert NEEDED in visitor.post(path, {"name": "Gus", "game": "zaxo"}, follow=True).text

    assert (User.objects.count(), Match.objects.count()) == (users, 1)
    assert not any(rows.exists() for rows in (guest.seats, guest.seeks, guest.memberships))
    assert not club.join_requests.exists()


def test_without_guests_pages_offer_no_way_to_play(client):
    match = waiting_match("Anna", None, public=True)
    set_site(guests_may_play=False)
    ways = [reverse("games:play_a_bot", args=["zaxo"]), reverse("games:seek")]
    ways.append(reverse("games:join", args=[match.id]))

    for path in ("/", reverse("games:lobby"), match.get_absolute_url()):
        page = client.get(path).text
        assert NEEDED in page
        assert "need no account" not in page
        assert not [way for way in ways if way in page]


def test_a_guest_finishes_their_match_but_gets_no_rematch(client, guest):
    match = started_match(guest, "Ben", agreed_rounds=1)
    set_site(guests_may_play=False)

    play_round(match)

    assert client.get(reverse("games:vacation")).status_code == 200
    assertContains(client.post(reverse("games:rematch", args=[match.id]), follow=True), NEEDED)
    assert Match.objects.count() == 1


def test_a_guests_seek_is_paired_only_while_guests_may_play(guest):
    seek(guest, matches=1)
    seek(make_user("Ben"), matches=1)

    set_site(guests_may_play=False)
    sweep_seeks()
    assert not Match.objects.exists()

    set_site(guests_may_play=True)
    sweep_seeks()
    assert Match.objects.count() == 1


def test_a_personal_link_and_its_holders_play_work_under_any_setting(client):
    set_site(signup="nobody", guests_may_play=False, founders="administrators")
    member = by_personal_link(client)

    client.post(reverse("games:play_a_bot", args=["zaxo"]))

    assert Seat.objects.filter(player=member.user).exists()


def test_founding_a_club_can_be_kept_to_administrators(client, anna):
    set_site(founders="administrators")
    client.force_login(anna)

    with pytest.raises(Refused, match="only an administrator"):
        create_club(founder=anna, name="Krone", is_public=False)
    assertNotContains(client.get(reverse("leagues:clubs")), reverse("leagues:new_club"))
    assertContains(client.get(reverse("leagues:new_club")), "only an administrator")
    assert create_club(founder=administrator(), name="Krone", is_public=False).pk
