import pytest
from django.test import Client
from django.urls import reverse

from accounts.blocks import block
from accounts.notices.waiting import waiting_for
from accounts.privacy import export_account
from core.refusals import Conflict
from games.services import chat, invitations, matches, seats
from tests.support.leagues import entry_of, make_league, open_matchday
from tests.support.matches import make_user, seat_at, started_match, waiting_match

pytestmark = pytest.mark.django_db


@pytest.fixture
def pair():
    """Anna has blocked Ben."""
    anna, ben = make_user("Anna"), make_user("Ben")
    for _ in range(2):
        browser(anna).post(reverse("accounts:block", args=[ben.public_id]))
    return anna, ben


def browser(user):
    client = Client()
    client.force_login(user)
    return client


def test_his_invitation_looks_sent_and_never_arrives(pair, push_service, pushes):
    anna, ben = pair
    push_service.subscribe(anna)
    invitations.invite(seat=seat_at(waiting_match(ben, None), 1), player=anna, sender=ben)
    played = started_match(anna, ben)
    seats.resign(seat=seat_at(played, 0))
    matches.offer_rematch(match_id=played.id, player=ben)
    assert waiting_for(anna) == pushes() == []
    with pytest.raises(Conflict, match="You have blocked Ben"):
        invitations.invite(seat=seat_at(waiting_match(anna, None), 1), player=ben, sender=anna)


def test_neither_sees_or_joins_the_others_match_until_it_is_lifted(pair):
    anna, ben = pair
    for host, other, words in (anna, ben, "kept for invited"), (ben, anna, "You have blocked"):
        match = waiting_match(host, None, public=True)
        assert str(match.id) not in browser(other).get(reverse("games:lobby")).text
        with pytest.raises(Conflict, match=words):
            seats.join(match_id=match.id, player=other)
    browser(anna).post(reverse("accounts:unblock", args=[ben.public_id]))
    assert seats.join(match_id=match.id, player=anna)


def test_neither_reads_the_others_chat(pair):
    match = started_match(*pair, "Cleo")
    for seat in match.seats.all():
        chat.say(seat=seat, text=f"Words of {seat}")
    for user in pair:
        page = browser(user).get(reverse("games:chat", args=[match.id])).text
        assert page.count("Words of") == 2
        assert f"Words of {user}" in page


def test_only_the_blocker_can_tell(pair):
    anna, ben = pair
    assert (
        "You have blocked"
        in browser(anna).get(reverse("leagues:player", args=[ben.public_id])).text
    )
    assert "Challenge" in browser(ben).get(reverse("leagues:player", args=[anna.public_id])).text
    assert "Anna" not in browser(ben).get(reverse("accounts:blocks")).text
    assert [len(export_account(user)["blocks"]) for user in pair] == [1, 0]


def test_a_leagues_draw_ignores_it():
    league = make_league(["Anna", "Ben"], clock_kind="correspondence")
    anna, ben = (entry_of(league, name).member.user for name in ("Anna", "Ben"))
    block(blocker=anna, blocked=ben)
    assert open_matchday(league, 1).tables.get().match.status == "playing"


def test_earlier_chat_stays_for_the_blocked_and_no_rematch_is_offered(time):
    match = started_match("Anna", "Ben", clock_kind="correspondence", turn_seconds=86400)
    anna, ben = (seat.player for seat in match.seats.all())
    chat.say(seat=seat_at(match, 0), text="Good luck")
    time.passes(1)
    block(blocker=anna, blocked=ben)
    assert "Good luck" in browser(ben).get(reverse("games:chat", args=[match.id])).text
    seats.resign(seat=seat_at(match, 0))
    matches.offer_rematch(match_id=match.id, player=anna)
    assert not ben.invitations.exists()
    assert "Join the rematch" not in browser(ben).get(match.get_absolute_url()).text
