from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.blocks import block
from accounts.models import User
from accounts.notices.news import news_for
from accounts.presence import note_presence
from games import limits
from games.models import Match, Pairing, Seek
from games.selectors.seeks import seeks_of
from games.services import seats
from games.services.vacations import book_vacation
from games.tasks import sweep_seeks
from tests.games.api.callers import Caller
from tests.support.matches import at_once, fresh, make_user, seat_at, started_match, waiting_match
from tests.support.seeks import USUAL, seek
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db
DAY = 86400


def seekers(count, **terms):
    users = [make_user(f"Player {n}") for n in range(count)]
    for user in users:
        seek(user, **terms)
    return users


def running(user):
    return Match.objects.filter(seats__player=user, status="playing")


def test_a_stranger_asks_with_one_tap_and_is_kept_at_three_matches(client):
    page = client.post(reverse("games:seek"), follow=True).text
    for words in "Running: 0 of 3", "Nobody else is waiting", "Play a bot meanwhile":
        assert words in page
    gus = User.objects.get(is_guest=True)
    assert "1 player waits for Zaxo" in Client().get(reverse("games:lobby")).text
    seekers(3)
    for _ in range(2):
        sweep_seeks()
    assert running(gus).count() == 3
    assert Match.objects.count() == 6
    told = set(gus.notices.values_list("path", flat=True))
    assert told == {match.get_absolute_url() for match in running(gus)}

    seats.resign(seat=seat_at(running(gus).first(), 0))
    sweep_seeks()
    assert running(gus).count() == 3
    assert_sound()


@pytest.mark.django_db(transaction=True)
def test_sweeps_at_once_seat_nobody_twice_over(caplog):
    users = seekers(5, matches=2)
    for user in users[:2]:
        seek(user, game="chaos")
    at_once(*[sweep_seeks] * 4)
    sweep_seeks()
    assert all(each.running <= each.matches for user in users for each in seeks_of(user))
    assert running(users[0]).filter(seats__player=users[1]).count() == 2
    assert Pairing.objects.count() == 2 * Match.objects.count() > 0
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_it_starts_five_a_day_even_if_it_is_ended_and_made_again(time):
    anna, *_ = seekers(8, matches=10)
    for _ in range(2):
        sweep_seeks()
        Seek.objects.filter(player=anna).update(ended_at=timezone.now())
        seek(anna, matches=10)
    assert running(anna).count() == limits.MAX_STARTS_A_DAY
    time.passes(DAY)
    sweep_seeks()
    assert running(anna).count() > limits.MAX_STARTS_A_DAY


def test_it_fills_a_lobby_match_with_the_same_terms_and_no_other():
    fits = waiting_match("Ben", None, public=True, **USUAL)
    waiting_match("Cleo", None, **USUAL)
    waiting_match("Dora", None, public=True, **USUAL | {"agreed_rounds": 2})
    gone = waiting_match("Emil", None, public=True, **USUAL).host
    User.objects.filter(pk=gone.pk).update(last_seen=timezone.now() - timedelta(days=8))
    [anna] = seekers(1)
    sweep_seeks()
    assert list(running(anna)) == [fits]
    assert [message.title for _, message in news_for(anna)] == ["You have a new match"]


def time_out(anna, time):
    started_match(anna, "Ben", **USUAL)
    for _ in range(2):
        time.passes_and_sweeps(DAY)


def go_on_vacation(anna, time):
    book_vacation(player=anna, starts_at=timezone.now(), ends_at=timezone.now() + timedelta(days=1))


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        (time_out, "time ran out"),
        (go_on_vacation, "on vacation"),
        (lambda _, time: time.passes(7 * DAY + 1), "away for a week"),
    ],
)
def test_it_rests_and_says_so_until_its_owner_is_back(
    time, client, push_service, pushes, cause, words
):
    [anna] = seekers(1, matches=1)
    push_service.subscribe(anna)
    client.force_login(anna)
    cause(anna, time)
    client.get("/", headers={"HX-Request": "true"})  # A forgotten tab.
    [other] = seekers(1)
    for _ in range(2):
        sweep_seeks()
    assert not running(other).exists()
    [push] = [push for push in pushes() if "seek" in push.title]
    assert words in push.body

    time.passes(DAY)
    client.post(reverse("games:wake_seek", args=[anna.seeks.get().pk]))
    note_presence(other)
    sweep_seeks()
    assert running(other).count() == 1


def test_a_block_keeps_two_apart():
    anna, ben = seekers(2)
    block(blocker=ben, blocked=anna)
    offer = waiting_match(ben, None, public=True, **USUAL)
    sweep_seeks()
    assert not running(anna).exists()
    assert fresh(offer).status == "waiting"


def test_a_guests_seek_follows_them_into_their_account(client):
    account = User.objects.create_user("anna", password="a long table of oak")
    seek(account, game="chaos", matches=10)
    Seek.objects.update(ended_at=timezone.now())
    for game in "zaxo", "chaos":
        client.post(reverse("games:seek"), {"game": game})
    client.post(reverse("account_login"), {"login": "anna", "password": "a long table of oak"})
    assert [each.matches for each in seeks_of(account)] == [3, 3]
    assert sorted(Seek.objects.values_list("player", "game")) == [
        (account.pk, "chaos"),
        (account.pk, "zaxo"),
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"matches": 11}, "less than or equal to 10"),
        ({"game": "chaos", "players": 5}, "2 to 4 players"),
        ({"clock": "live"}, "valid choice"),
    ],
)
def test_bad_terms_are_refused_with_their_cause(client, data, cause):
    assert (
        cause
        in client.post(reverse("games:seek"), data | {"at_a_time": data.get("matches", 3)}).text
    )
    assert Caller(make_user()).post("/seeks", {"game": "zaxo"} | data).status_code == 422
    assert not Seek.objects.exists()


def test_the_api_makes_lists_and_ends_a_seek():
    anna = Caller(make_user())
    made = anna.post("/seeks", {"game": "zaxo"})
    usual = {"players": 2, "matches": 3, "rounds": 1, "turn_seconds": DAY, "resting": False}
    assert (made.status_code, made.json() | usual) == (201, made.json())
    assert anna.post("/seeks", {"game": "zaxo"}).json() == made.json()
    assert anna.get("/seeks").json() == {"seeks": [made.json()]}
    end = f"/seeks/{made.json()['id']}/end"
    assert Caller(make_user()).post(end).status_code == 404
    assert [anna.post(end).json()["ended"] for _ in range(2)] == [True, True]
    assert anna.get("/seeks").json() == {"seeks": []}
    more = [
        anna.post("/seeks", {"game": "chaos", "rounds": n + 1}) for n in range(limits.MAX_SEEKS + 1)
    ]
    assert [each.status_code for each in more] == [201] * limits.MAX_SEEKS + [409]


def test_a_listed_match_whose_host_has_left_or_timed_out_holds_nobody_up():
    left = waiting_match("Hans", None, public=True, **USUAL)
    seats.vacate(seat=seat_at(left, 0))
    [late] = seekers(1)
    Seek.objects.update(has_timed_out=True)
    waiting_match(late, None, public=True, **USUAL)
    anna, ben = seekers(2, matches=1)
    block(blocker=anna, blocked=left.host)
    sweep_seeks()
    assert running(anna).get() == running(ben).get()
    assert Match.objects.filter(status="waiting").count() == 2


def test_somebody_at_the_limit_of_matches_holds_nobody_up(monkeypatch):
    full, anna, ben = seekers(3, matches=1)
    waiting_match(full, None)
    monkeypatch.setattr(limits, "MAX_OPEN_MATCHES", 1)
    sweep_seeks()
    assert running(anna).get() == running(ben).get()
