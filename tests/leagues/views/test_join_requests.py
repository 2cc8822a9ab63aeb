"""Asking to join a public club, and the answer."""

import pytest
from django.test import Client
from django.urls import reverse

from accounts.blocks import block
from accounts.notices.news import news_for
from accounts.notices.waiting import waiting_for
from accounts.privacy import delete_account, export_account
from core.refusals import Conflict
from leagues import limits
from leagues.models import JoinRequest
from leagues.selectors.join_requests import own_request
from leagues.services import join_requests
from leagues.services.clubs import change_club
from leagues.services.members import add_members, join_club, remove_member
from leagues.tasks import sweep_leagues
from tests.accounts.visits import PASSWORD, sign_in, sign_up, signed_in_as
from tests.support.leagues import make_club, make_member, organiser_of
from tests.support.mail import give_address, waiting_mails
from tests.support.matches import make_user

pytestmark = pytest.mark.django_db
DAY = 24 * 3600


@pytest.fixture
def club():
    return make_club(is_public=True)


@pytest.fixture
def olga(club):
    client = Client()
    client.force_login(organiser_of(club))
    return client


def ask(client, club, **data):
    url = reverse("leagues:ask_to_join", args=[club.id])
    return client.post(url, {"name": "Hans"} | data, follow=True)


def withdraw(client, club):
    return client.post(reverse("leagues:withdraw_request", args=[club.id]), follow=True)


def answer(olga, verb, asked=None):
    asked = asked or JoinRequest.objects.get()
    url = reverse(f"leagues:{verb}_request", args=[asked.club_id, asked.pk])
    return olga.post(url, follow=True)


def news(user):
    return [f"{message.title}: {message.text}" for _, message in news_for(user)]


def test_a_stranger_asks_as_a_guest_and_one_tap_makes_them_a_member(client, club, olga):
    assert "Ask to join" in client.get(club.get_absolute_url()).text
    for _ in range(2):
        assert "You have asked" in ask(client, club, message="<b>Hello</b>").text
    hans, asked = signed_in_as(client), JoinRequest.objects.get()
    assert "asked to join" in client.get(reverse("leagues:clubs")).text
    assert "&lt;b&gt;Hello" in olga.get(club.get_absolute_url()).text
    [waiting] = waiting_for(organiser_of(club))
    assert (waiting.title, waiting.url) == ("1 request to join", club.get_absolute_url())

    assert "Hans is now a member" in answer(olga, "accept").text

    assert hans.memberships.get().club == club
    assert "now a member of Zum Hirschen" in news(hans)[0]
    assert not waiting_for(organiser_of(club))
    assert "already been answered" in answer(olga, "decline", asked).text


@pytest.mark.parametrize("data", [{"name": ""}, {"message": "x" * 301}])
def test_a_faulty_request_makes_no_guest_and_keeps_the_words(client, club, data):
    page = ask(client, club, **{"message": "xxx"} | data)
    assert page.context["form"].errors.keys() == data.keys()
    assert "xxx" in page.text
    assert signed_in_as(client) is None


def test_requests_reach_the_organiser_in_one_mail_without_their_messages(club, mail_server, time):
    give_address(organiser_of(club), "olga@club.example")
    for name in "Hans", "Ida":
        ask(Client(), club, name=name, message="Buy this")
    time.passes(120)

    [mail] = waiting_mails()
    assert mail.subject == "2 requests to join"
    assert "Ida would like to join Zum Hirschen." in mail.body
    assert "Buy this" not in mail.body


def test_withdrawing_and_asking_again_tells_the_organiser_once(client, club, push_service, pushes):
    push_service.subscribe(organiser_of(club))
    ask(client, club, message="Hello")
    assert len(pushes()) == 1

    assert "Ask to join" in withdraw(client, club).text
    assert JoinRequest.objects.get().message == ""
    assert not waiting_for(organiser_of(club))
    ask(client, club)

    assert waiting_for(organiser_of(club))
    assert pushes() == []


def test_a_refusal_is_mailed_holds_for_90_days_and_is_then_forgotten(
    client, club, olga, mail_server, time
):
    hans = give_address(make_user("Hans"), "hans@club.example")
    client.force_login(hans)
    ask(client, club)
    answer(olga, "decline")
    [mail] = waiting_mails()
    assert "Zum Hirschen has declined" in mail.body

    withdraw(client, club)
    assert "You can ask again after" in ask(client, club).text
    time.passes(89 * DAY)
    with pytest.raises(Conflict, match="declined"):
        join_requests.ask_to_join(club=club, user=hans)

    time.passes(DAY)
    assert own_request(hans, club) is None
    sweep_leagues()
    assert not JoinRequest.objects.exists()


def test_a_request_past_the_limit_is_refused_and_makes_no_guest(client, club, olga):
    for _ in range(limits.MAX_JOIN_REQUESTS):
        join_requests.ask_to_join(club=club, user=make_user())

    assert "100 requests to answer already" in ask(client, club).text
    assert signed_in_as(client) is None
    answer(olga, "decline", JoinRequest.objects.first())
    assert "You have asked" in ask(client, club).text


def test_a_request_across_a_block_looks_unanswered_and_is_left_to_others(
    client, club, olga, push_service, pushes
):
    hans, ben = make_user("Hans"), make_member(club, "Ben", is_organiser=True).user
    block(blocker=signed_in_as(olga), blocked=hans)
    push_service.subscribe(signed_in_as(olga))
    client.force_login(hans)

    assert "You have asked" in ask(client, club).text
    assert "Hans" not in olga.get(club.get_absolute_url()).text
    assert not waiting_for(signed_in_as(olga))
    assert pushes() == []
    assert waiting_for(ben)


def test_the_organiser_sees_who_was_a_member_and_who_has_a_namesake(client, club, olga):
    former = make_member(club, "Ben")
    remove_member(member=former)
    join_requests.ask_to_join(club=club, user=former.user)
    page = olga.get(club.get_absolute_url()).text
    assert "were a member until" in page
    assert "somebody of this name" not in page
    answer(olga, "accept")
    assert club.members.get(name="Ben", left_at=None) == former

    ask(client, club, name="BEN")
    assert "somebody of this name" in olga.get(club.get_absolute_url()).text
    assert "BEN (2) is now a member" in answer(olga, "accept").text


def test_coming_in_by_the_invitation_ends_a_request_for_good(client, club):
    ask(client, club)
    hans = signed_in_as(client)
    join_club(club=club, user=hans)
    assert not waiting_for(organiser_of(club))
    remove_member(member=hans.memberships.get())
    assert not waiting_for(organiser_of(club))


def test_a_club_that_turns_private_ends_its_requests_and_keeps_its_new_name(client, club):
    ask(client, club)
    change_club(club=club, name="Geheim", is_public=False)

    [told] = news(signed_in_as(client))
    assert "now private" in told
    assert "Geheim" not in told + client.get(reverse("leagues:clubs")).text
    assert not waiting_for(organiser_of(club))
    assert ask(client, club).status_code == 404
    change_club(club=club, name="Offen", is_public=True)
    assert "You have asked" in ask(client, club).text


def test_another_clubs_guest_signs_up_before_asking(client, club):
    (greta,) = add_members(club=make_club("Linde"), people=[("Greta", "")])
    client.force_login(greta.user)
    assert "Sign up before" in ask(client, club).text
    assert not JoinRequest.objects.exists()

    sign_up(client)
    assert "You have asked" in ask(client, club).text


@pytest.mark.parametrize("has_asked_too", [False, True])
@pytest.mark.parametrize("is_declined", [False, True])
def test_a_guests_request_or_refusal_follows_them_to_their_account(
    client, club, olga, is_declined, has_asked_too
):
    anna = make_user("Anna")
    anna.set_password(PASSWORD)
    anna.save()
    ask(client, club)
    if is_declined:
        answer(olga, "decline")
    if has_asked_too:
        join_requests.ask_to_join(club=club, user=anna)

    sign_in(client, login=anna.username)

    asked = JoinRequest.objects.get()
    assert (asked.user, asked.is_declined) == (anna, is_declined)


def test_a_request_is_exported_and_goes_with_the_account(club):
    hans = make_user("Hans")
    join_requests.ask_to_join(club=club, user=hans, message="Hello")
    assert export_account(hans)["join_requests"][0]["message"] == "Hello"

    delete_account(user=hans)
    assert not JoinRequest.objects.exists()
