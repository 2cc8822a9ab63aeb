import pytest
from django.urls import reverse

from accounts.models import User
from accounts.tokens import make_token
from core.refusals import Refused
from games.models import Match
from games.selectors.seeks import open_tables
from games.services.invitations import invite
from games.services.seats import join
from tests.support.matches import make_user, seat_at, waiting_match

pytestmark = pytest.mark.django_db


@pytest.fixture
def match():
    return waiting_match("Anna", None, public=True, accounts_only=True, clock_kind="correspondence")


def test_a_host_chooses_it_in_the_form_or_the_api(client):
    host = make_user()
    client.force_login(host)
    form = {"players": 2, "rounds": 1, "timeout_limit": 3, "public": "on", "accounts_only": "on"}
    client.post(reverse("games:new", args=["zaxo"]), form)
    client.post(
        reverse("api:create_match"),
        {"game": "zaxo", "rounds": 1, "seats": ["me", "open"], "accounts_only": True},
        content_type="application/json",
        headers={"Authorization": f"Bearer {make_token(user=host, name='Bot')}"},
    )
    assert Match.objects.filter(accounts_only=True).count() == 2


def test_the_host_is_not_told_that_friends_need_no_account(client, match):
    client.force_login(seat_at(match, 0).player)
    assert "Taking a seat needs an account" in client.get(match.get_absolute_url()).text


def test_only_an_account_is_offered_the_seat_and_can_take_it(client, match):
    take, pages = (
        reverse("games:join", args=[match.id]),
        [reverse("games:lobby"), match.get_absolute_url()],
    )
    assert "accounts only" in client.get(pages[0]).text
    assert not any(take in client.get(page).text for page in pages)
    assert "for players with an account" in client.post(take, follow=True).text
    assert seat_at(match, 1).is_open
    client.force_login(make_user("Ben"))
    assert all(take in client.get(page).text for page in pages)
    client.post(take)
    assert seat_at(match, 1).player.name == "Ben"


def test_a_guest_comes_in_only_by_invitation_and_not_by_a_seek(match):
    guest = User.objects.create_user("gus", is_guest=True)
    assert open_tables() == []
    with pytest.raises(Refused, match="with an account"):
        join(match_id=match.id, player=guest)
    invite(seat=seat_at(match, 1), player=guest, sender=match.host)
    assert join(match_id=match.id, player=guest).position == 1
