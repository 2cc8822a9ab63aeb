from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from accounts.tasks import sweep_mail
from games.models import Match, Seat
from games.services import arranged, invitations, seals, seats, vacations
from games.tasks import sweep_reminders
from tests.support.mail import body, give_address
from tests.support.matches import fresh, make_user, play, seat_at, started_match, waiting_match

pytestmark = pytest.mark.django_db
HOUR = 3600
SLOW = {"clock_kind": "correspondence", "turn_seconds": 48 * HOUR}
SEALED = {"clock_kind": "sealed", "arrive_seconds": 48 * HOUR}


@pytest.fixture
def anna():
    return give_address(make_user("Anna"), "anna@club.example")


@pytest.fixture
def post(mail_server, time):
    """What arrives if the sweeps run now, and again after some seconds."""

    def collect(seconds=120):
        mail_server.messages.clear()
        for wait in (0, seconds):
            time.passes(wait)
            sweep_reminders()
            sweep_mail()
        return list(mail_server.messages)

    return collect


def test_ten_turns_in_one_minute_give_one_mail_that_lists_them(anna, post):
    matches = []
    for _ in range(10):
        matches.append(started_match(anna, "Ben", **SLOW))
        assert post(6) == []
    [message] = post()
    assert message["Subject"] == "It is your turn in 10 matches"
    for kind in ("plain", "html"):
        assert all(str(match.id) in body(message, kind) for match in matches)
    assert post() == []


def test_a_forgotten_tab_does_not_stop_the_mail(anna, post, client):
    match = started_match(anna, "Ben", **SLOW)
    client.force_login(anna)
    assert post(60) == []
    assert client.get(match.get_absolute_url()).status_code == 200
    assert len(post(60)) == 1


@pytest.mark.parametrize("terms", [SLOW, SEALED])
def test_a_near_deadline_is_told_once(anna, post, time, terms):
    started_match(anna, "Ben", **terms)
    post()
    assert post(35 * HOUR) == []
    time.passes(HOUR)
    assert [each["Subject"] for each in post()] == ["Your time is running out in a match"]
    assert post(HOUR) == []


def test_each_new_turn_is_told_and_a_prompt_player_is_left_in_peace(anna, post):
    match = started_match(anna, "Ben", **SLOW)
    assert post(60) == []
    play(match)
    assert post() == []
    for _ in range(2):
        play(match)
        assert len(post()) == 1
        play(match)


def go_away(match):
    now = timezone.now()
    player = seat_at(match, 0).player
    vacations.book_vacation(player=player, starts_at=now, ends_at=now + timedelta(days=2))


@pytest.mark.parametrize(
    "overtake",
    [
        play,
        go_away,
        lambda match: arranged.pause(match_id=match.id),
        lambda match: seats.resign(seat=seat_at(match, 1)),
    ],
)
def test_mail_that_waited_for_a_dead_server_lists_only_what_still_waits(
    anna, post, mail_server, time, overtake
):
    match = started_match(anna, "Ben", **SLOW)
    started_match(give_address(make_user("Cleo"), "cleo@club.example"), "Ben", **SLOW)
    mail_server.stop()
    assert post() == []
    overtake(match)
    mail_server.start()
    time.passes(HOUR)
    sweep_mail()
    of_turns = [message for message in mail_server.messages if "your turn" in message["Subject"]]
    assert [message["To"] for message in of_turns] == ["cleo@club.example"]


def test_a_live_match_sends_nothing_and_gives_the_sweep_no_work(anna, post):
    match = started_match(anna, "Ben")
    play(match)
    seats.resign(seat=seat_at(match, 1))
    assert not Match.objects.exclude(mail_due=None).exists()
    assert post() == []


def test_an_unconfirmed_address_gets_nothing(post):
    player = give_address(make_user(), "stranger@club.example", confirmed=False)
    started_match(player, "Ben", **SLOW)
    host = make_user("Ben")
    invitations.invite(seat=seat_at(waiting_match(host, None), 1), player=player, sender=host)
    assert post() == []


def test_sealed_mail_is_the_same_whatever_was_played_and_its_link_opens_nothing(anna, post, client):
    texts = set()
    for action in ("b1-b2", "c1-c2"):
        match = started_match("Ben", anna, game="chaos", **SEALED)
        seals.open_turn(seat=seat_at(match, 0))
        play(match, action)
        [message] = post()
        text = body(message) + body(message, "html")
        texts.add(
            text.replace(str(match.id), "").replace(
                f"{fresh(match).deadline:%A %-d %B %Y, %H:%M}", ""
            )
        )
    assert len(texts) == 1
    client.force_login(anna)
    link = next(word for word in body(message).split() if str(match.id) in word)
    page = client.get(link.removeprefix("https://club.example"), follow=True)
    assert page.request["PATH_INFO"] == match.get_absolute_url()
    assert fresh(match).clock_phase == "sealed"


def test_mail_is_in_the_readers_language_and_zone_and_names_stay_text(anna, post):
    anna.language, anna.time_zone = "de", "Asia/Tokyo"
    anna.save()
    match = started_match(anna, "<b>Ben & Co", **SLOW)
    [message] = post()
    assert message["Subject"] == "Du bist in einer Partie am Zug"
    assert f"{match.deadline.astimezone(ZoneInfo('Asia/Tokyo')):%H:%M}" in body(message)
    assert "<b>Ben & Co" in body(message)
    assert "&lt;b&gt;Ben &amp; Co" in body(message, "html")


def test_a_result_is_told_once(anna, post):
    match = started_match(anna, "Ben", **SLOW)
    seats.resign(seat=seat_at(match, 1))
    [message] = post()
    assert "1. Anna: " in body(message)
    Match.objects.update(mail_due=timezone.now())
    assert post() == []


def test_an_invitation_is_mailed_unless_it_is_withdrawn_first(anna, post):
    ben = make_user("Ben")
    kept, withdrawn = (seat_at(waiting_match(ben, None), 1) for _ in range(2))
    for seat in (kept, withdrawn):
        invitations.invite(seat=seat, player=anna, sender=ben)
    invitations.withdraw(seat=withdrawn)
    [message] = post()
    assert message["Subject"] == "Ben invites you to a match of Zaxo"
    assert str(kept.match_id) in body(message)


def test_what_is_looked_up_for_a_mail_is_in_its_readers_language(anna, post):
    anna.language = "de"
    anna.save()
    waiting = waiting_match("Ben", None, **SEALED)
    invitations.invite(seat=seat_at(waiting, 1), player=anna, sender=waiting.host)
    started_match(anna, Seat.Bot.EASY, **SLOW)
    invitation, turn = map(body, post())
    assert ": versiegelt." in invitation
    assert "gegen Leichter Bot" in turn
