from datetime import timedelta

import pytest
from django.db import transaction
from django.urls import reverse

from accounts.models import Notice
from accounts.notices.news import news_for
from games.models import Seat
from games.selectors.agreements import Motion
from games.services import agreements, invitations, matches, seats
from tests.support.mail import give_address, waiting_mails
from tests.support.matches import (
    fresh,
    legal_actions,
    make_user,
    play,
    seat_at,
    started_match,
    waiting_match,
)
from tests.support.slow_matches import DAY, open_and_play, sealed

pytestmark = pytest.mark.django_db
SLOW = {"clock_kind": "correspondence", "turn_seconds": 2 * DAY}


@pytest.fixture
def anna(push_service):
    user = make_user("Anna")
    push_service.subscribe(user)
    return user


@pytest.fixture
def told(pushes):
    return lambda: [push.title for push in pushes()]


def news(user):
    return [message.title for _, message in news_for(user)]


def propose(match, position, motion=Motion.PAUSE):
    agreements.propose(seat=seat_at(match, position), motion=motion, length=timedelta(days=3))


def test_a_notice_is_written_and_undone_with_its_cause(anna):
    match = started_match("Ben", anna, **SLOW)
    with transaction.atomic():
        play(match)
        assert anna.notices.get().kind == "turn"
        transaction.set_rollback(True)
    assert not anna.notices.exists()


def test_a_proposal_is_told_unless_it_is_taken_back(anna, told):
    match = started_match("Ben", anna, **SLOW)
    propose(match, 0)
    agreements.answer(seat=seat_at(match, 0), number=1, agree=False)
    assert told() == []
    propose(match, 0)
    assert told() == ["Ben proposes to pause for 3 days"]


@pytest.mark.parametrize(
    ("motion", "agree", "title"),
    [
        (Motion.PAUSE, True, "The pause is agreed"),
        (Motion.PAUSE, False, "The pause was declined"),
        (Motion.ABANDON, True, "The match is abandoned"),
    ],
)
def test_an_answer_is_told_on_every_channel(anna, told, mail_server, client, motion, agree, title):
    give_address(anna, "anna@club.example")
    match = started_match("Ben", anna, **SLOW)
    propose(match, 1, motion)
    agreements.answer(seat=seat_at(match, 0), number=1, agree=agree)
    assert told() == [mail.subject for mail in waiting_mails()] == news(anna) == [title]
    client.force_login(anna)
    assert title in client.get("/").text
    client.get(match.get_absolute_url())
    assert news(anna) == []


def test_the_reserve_and_each_time_out_say_what_is_left(anna, pushes, time):
    match = started_match(anna, "Ben", timeout_limit=2, **SLOW)
    time.passes_and_sweeps(2 * DAY)
    assert {push.title for push in pushes()} >= {"Your time is up, and your reserve is running"}
    time.passes_and_sweeps(DAY)
    [push] = pushes()
    assert push.body == "Zaxo against Ben\n1 more time-out in a row forfeits your seat."
    play(match)
    time.passes_and_sweeps(2 * DAY)
    assert news(anna) == ["Your time ran out, and your seat is forfeited"]


def test_a_declined_invitation_is_told_to_its_sender(anna, told):
    match, ben = waiting_match(anna, None), make_user("Ben")
    invitations.invite(seat=seat_at(match, 1), player=ben, sender=anna)
    invitations.decline(match_id=match.id, player=ben)
    assert told() == news(anna) == ["Ben has declined your invitation"]
    seats.seat_bot(seat=seat_at(match, 1), bot=Seat.Bot.EASY)
    assert told() == news(anna) == []


@pytest.mark.parametrize("terms", [{}, SLOW])
def test_a_rematch_is_offered_once(anna, told, terms):
    match = started_match("Ben", anna, **terms)
    seats.resign(seat=seat_at(match, 0))
    told()
    for _ in range(2):
        matches.offer_rematch(match_id=match.id, player=match.host)
    assert told() == ["Ben offers you a rematch"]


def test_a_live_table_that_fills_calls_those_who_are_not_ready(anna, told, mail_server):
    give_address(anna, "anna@club.example")
    match = waiting_match(anna, None, None)
    seats.join(match_id=match.id, player=make_user("Ben"))
    assert told() == []
    seats.join(match_id=match.id, player=make_user("Cleo"))
    assert told() == ["Your table is full"]
    assert waiting_mails() == []
    assert not Notice.objects.filter(user__name="Cleo").exists()


def test_a_match_that_is_called_off_is_told_to_all_but_its_host(anna, told):
    match = waiting_match("Ben", anna, None, **SLOW)
    matches.call_off(match_id=match.id)
    assert told() == ["This match was called off"]
    assert news(match.host) == []


def test_a_push_is_the_same_whatever_lies_behind_the_seal(anna, pushes, time):
    match, seen = sealed("Ben", anna, game="chaos"), set()
    for action in legal_actions(match)[:2]:
        with transaction.atomic():
            open_and_play(match, action)
            [push] = pushes()
            seen.add(push.plain)
            time.passes(-30)
            transaction.set_rollback(True)
    assert len(seen) == 1
    assert fresh(match).version == match.version


def test_news_is_cleared_only_as_far_as_it_was_shown(anna, client):
    client.force_login(anna)
    for _ in range(2):
        matches.call_off(match_id=waiting_match("Ben", anna, None).id)
    client.post(reverse("accounts:clear_news"), {"up_to": anna.notices.earliest("pk").pk})
    assert len(news(anna)) == 1


@pytest.mark.parametrize("other", ["Ben", None])
def test_whom_nothing_can_reach_is_told_so_with_the_remedy(
    client, push_service, mail_server, other
):
    client.force_login(gus := make_user("Gus"))
    paths = ["/", waiting_match(gus, other, **SLOW).get_absolute_url()]

    def warnings():
        pages = [client.get(path, secure=True).text for path in paths]
        return ["Nothing can tell you" in page and "Turn on push" in page for page in pages]

    assert warnings() == [True, True]
    device = push_service.subscribe(gus)
    assert warnings() == [False, False]
    device.delete()
    give_address(gus, "gus@club.example")
    assert warnings() == [False, False]


def test_a_skipped_match_comes_round_last(anna, client):
    client.force_login(anna)
    first, second, third = (
        started_match(anna, "Ben", **SLOW | {"turn_seconds": days * DAY}) for days in (1, 2, 3)
    )

    def after(match):
        return client.get(reverse("games:next"), {"after": match.id}).url

    assert "Skip for now" in client.get(first.get_absolute_url()).text
    for here, there in (first, second), (second, third), (third, first):
        assert after(here) == there.get_absolute_url()
        play(there)


def test_whoever_left_a_paused_live_table_hears_that_it_is_abandoned(anna, told):
    match = started_match(anna, "Ben")
    for number, motion in enumerate([Motion.PAUSE, Motion.ABANDON], start=1):
        propose(match, 0, motion)
        agreements.answer(seat=seat_at(match, 1), number=number, agree=True)
    assert told() == ["The match is abandoned"]
