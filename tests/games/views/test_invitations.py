import re

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from accounts.guests import new_guest
from accounts.models import User
from accounts.signals import guest_merged
from core.refusals import Conflict, LimitReached
from games import limits
from games.models import Invitation, Match, Seat
from games.selectors.invitations import invitations_for, players_called
from games.selectors.matches import matches_to_join
from games.services import invitations, matches, seats
from tests.support.matches import fresh, make_user, seat_at, started_match, waiting_match

pytestmark = pytest.mark.django_db
FORM = {"players": 2, "rounds": 1, "timeout_limit": 3, "seat_2": "invite"}


@pytest.fixture
def ben():
    return make_user("Ben")


def invite(match, player, position=1):
    return invitations.invite(seat=seat_at(match, position), player=player, sender=match.host)


def test_a_slow_match_starts_when_the_invited_player_accepts(client, ben):
    client.post(reverse("games:new"), FORM | {"clock": "sealed", "invitee_2": " ben "})
    match = Match.objects.get()
    client.force_login(ben)
    assert "has kept a seat for you" in client.get(match.get_absolute_url()).text
    client.post(reverse("games:join", args=[match.id]))
    assert (fresh(match).status, seat_at(match, 1).player) == ("playing", ben)
    assert not invitations_for(ben)


@pytest.mark.parametrize("name", ["", "Be", "%", "Anna"])
def test_a_name_that_cannot_be_invited_makes_no_match(client, ben, name):
    client.force_login(make_user("Anna"))
    response = client.post(reverse("games:new"), FORM | {"invitee_2": name})
    assert response.context["form"].errors
    assert "Ben" not in response.text
    assert not Match.objects.exists()


def test_a_kept_seat_is_for_nobody_else(ben):
    match = waiting_match("Anna", None, None, public=True)
    invite(match, ben)
    assert matches_to_join().get().open_seats == 1
    assert seats.join(match_id=match.id, player=make_user("Cleo")).position == 2
    assert not matches_to_join()
    with pytest.raises(Conflict, match="kept for invited"):
        seats.join(match_id=match.id, player=make_user("Dora"))
    with pytest.raises(Conflict):
        seats.seat_bot(seat=seat_at(match, 1), bot=Seat.Bot.EASY)


def test_declining_frees_the_seat_tells_the_host_and_is_final(client, client_at, ben):
    match = waiting_match("Anna", None)
    invite(match, ben)
    client.force_login(ben)
    client.post(reverse("games:decline_invitation", args=[match.id]))
    assert "Ben has declined" in client_at(match, 0).get(match.get_absolute_url()).text
    with pytest.raises(Conflict, match="declined"):
        invite(match, ben)
    assert seats.join(match_id=match.id, player=make_user("Cleo")).position == 1


def test_only_the_host_invites_and_withdraws(client_at, ben):
    match = waiting_match("Anna", "Cleo", None)
    for name, pending in [("invite", 1), ("withdraw_invitation", 0)]:
        url = reverse(f"games:{name}", args=[match.id, 2])
        assert client_at(match, 1).post(url, {"invitee": "Ben"}).status_code == 403
        client_at(match, 0).post(url, {"invitee": "Ben"})
        assert invitations_for(ben).count() == pending


def test_calling_a_match_off_ends_its_invitations(ben):
    match = waiting_match("Anna", None)
    invite(match, ben)
    matches.call_off(match_id=match.id)
    assert not invitations_for(ben)


def test_an_opponent_comes_before_a_namesake_and_a_username_tells_them_apart(ben):
    other = User.objects.create_user("ben", name="Ben")
    anna = waiting_match("Anna", ben).host
    assert players_called("Ben", asker=anna) == [ben, other]
    assert players_called("@Ben", asker=anna) == [other]


def offers(response):
    """The value of each player on offer, by the words that describe them."""
    radios = re.findall(r'name="which\w*" value="(\w+)"[^>]*>(.*?)</label>', response.text, re.S)
    return {strip_tags(words.replace("<br>", ": ")).strip(): value for value, words in radios}


def ask(client_at, match, name, **answer):
    url = reverse("games:invite", args=[match.id, 1])
    return client_at(match, 0).post(url, {"invitee": name, **answer}, follow=True)


def test_a_name_that_is_also_anothers_username_is_asked_about(client_at, ben):
    User.objects.create_user("ben", name="Benedikt")
    match = waiting_match("Anna", None)
    page = ask(client_at, match, "Ben")
    called, holder = offers(page)
    assert called == "Ben: You have not shared a table yet"
    assert holder.startswith("Benedikt (@ben)")
    assert "errorlist" not in page.text
    assert ben.username not in page.text
    assert str(ben.public_id) not in page.text
    assert offers(ask(client_at, match, "Ben", which="made up")) == offers(page)
    assert not Invitation.objects.exists()
    ask(client_at, match, "Ben", which=offers(page)[called])
    assert Invitation.objects.get().player == ben


def test_a_new_match_asks_about_each_seat_and_keeps_the_answers(client, ben):
    other = make_user("BEN")
    client.force_login(waiting_match("Anna", ben, other).host)
    form = FORM | {"players": 3, "seat_3": "invite", "invitee_2": "Ben", "invitee_3": "Ben"}
    (one, first), (two, second) = offers(client.post(reverse("games:new"), form)).items()
    assert one.startswith("Ben: Had seat 2 in your match of")
    assert two.startswith("BEN: Had seat 3 in your match of")
    form["which_invitee_2"] = second
    assert re.search(f'"{second}"[^>]* checked', client.post(reverse("games:new"), form).text)
    assert Match.objects.count() == 1
    client.post(reverse("games:new"), form | {"which_invitee_3": first})
    assert [each.player for each in Invitation.objects.order_by("seat__position")] == [other, ben]


def test_strangers_of_one_name_need_a_username(client_at, ben):
    make_user("Ben")
    page = ask(client_at, waiting_match("Anna", None), "Ben")
    assert "Type @ and their username" in page.text
    assert not offers(page)


@pytest.mark.parametrize("typed", ["ömer y\u0131lmaz", "ÖMER  YILMAZ", "O\u0308mer Yilmaz"])
def test_a_name_is_found_in_any_letter_case(client_at, typed):
    omer, _ = make_user("Ömer Y\u0131lmaz"), make_user("Omer Yilmaz")
    ask(client_at, waiting_match("Anna", None), typed)
    assert Invitation.objects.get().player == omer


def test_a_name_without_its_accents_is_only_offered(client_at):
    make_user("Ömer <i>Y\u0131lmaz")
    page = ask(client_at, waiting_match("Anna", None), "omer i yilmaz")
    assert "<bdi>Ömer &lt;i&gt;Y\u0131lmaz</bdi>" in page.text
    assert not Invitation.objects.exists()


def test_nobody_means_themselves(ben):
    assert players_called("Ben", asker=make_user("Ben")) == [ben]


def test_strangers_find_no_guest():
    new_guest("Gus").save()
    assert players_called("Gus", asker=make_user()) == []


def test_withdrawing_makes_no_room_to_pester_a_player(ben):
    match = waiting_match("Anna", None)
    for _ in range(limits.MAX_INVITATIONS_A_DAY_TO_ONE):
        invitations.withdraw(seat=invite(match, ben).seat)
    with pytest.raises(LimitReached):
        invite(match, ben)


def test_looking_for_names_is_throttled(client_at, settings, ben):
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | {"find_player": "1/h/user"}
    match = waiting_match("Anna", None)
    host, url = client_at(match, 0), reverse("games:invite", args=[match.id, 1])
    host.post(url, {"invitee": "Nobody"})
    assert "too many names" in host.post(url, {"invitee": "Ben"}, follow=True).text


def test_a_guests_invitation_follows_them_to_their_account(ben):
    guest = new_guest("Gus")
    guest.save()
    invite(waiting_match("Anna", None), guest)
    guest_merged.send(sender=User, guest=guest, user=ben)
    assert invitations_for(ben).count() == 1


def test_a_slow_rematch_keeps_the_clock_and_invites_the_others(ben):
    match = started_match("Anna", ben, clock_kind="sealed", arrive_seconds=86400)
    seats.resign(seat=seat_at(match, 0))
    rematch = matches.offer_rematch(match_id=match.id, player=match.host)
    assert (rematch.clock_kind, rematch.arrive_seconds) == ("sealed", 86400)
    assert invitations_for(ben).get().seat == seat_at(rematch, 0)
