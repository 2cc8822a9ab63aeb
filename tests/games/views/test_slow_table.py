from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.models import Event
from games.services import rulings, seals, seats, vacations
from games.services.locking import locked_match
from tests.support.matches import fresh, play, seat_at, started_match

pytestmark = pytest.mark.django_db
DAY = 86400
CLOCKS = {
    "correspondence": {"clock_kind": "correspondence", "turn_seconds": 2 * DAY},
    "sealed": {"clock_kind": "sealed", "arrive_seconds": 2 * DAY},
}


@pytest.fixture(autouse=True)
def _on_a_monday(time):
    time.traveller.move_to(datetime(2030, 3, 4, 12, tzinfo=UTC))


def page(client, match):
    return " ".join(client.get(match.get_absolute_url()).text.split())


def post(client, match, verb, **data):
    url = f"{match.get_absolute_url()}{verb}/"
    return " ".join(client.post(url, data, headers={"HX-Request": "true"}).text.split())


def take_turn(match, action=None):
    seals.open_turn(seat=seat_at(match, fresh(match).turn))
    return play(match, action)


@pytest.mark.parametrize("clock", CLOCKS)
def test_the_deadline_is_in_words_and_a_move_leads_to_the_next_match(client_at, clock):
    match = started_match(**CLOCKS[clock])
    anna = client_at(match, 0)
    assert "by Wednesday, " in page(anna, match)
    assert "Next match" not in page(anna, match)
    take_turn(match)
    assert "Ben</bdi> has until Wednesday, " in page(anna, match)
    assert f"/next/?after={match.id}" in page(anna, match)


def test_only_a_deliberate_post_opens_a_turn_and_only_once(client_at, time):
    match = started_match(**CLOCKS["sealed"])
    anna, url = client_at(match, 0), f"{match.get_absolute_url()}open/"
    assert "Open my turn" in page(anna, match)
    assert "Open my turn" not in page(client_at(match, 1), match)
    assert {anna.get(url).status_code, anna.head(url).status_code} == {405}
    unasked = client_at(match, 0, enforce_csrf_checks=True)
    assert unasked.post(url, {"revision": match.log_length}).status_code == 403
    assert "lacks a valid “revision”" in post(anna, match, "open")
    assert fresh(match).clock.phase == "sealed"

    assert "action-form" in post(anna, match, "open", revision=match.log_length)
    time.passes(30)
    post(anna, match, "open", revision=match.log_length)
    assert fresh(match).deadline == timezone.now() + timedelta(seconds=90)
    play(match)
    take_turn(match)
    assert "This is a new one" in post(anna, match, "open", revision=match.log_length)
    assert match.events.filter(kind=Event.Kind.OPENED, seat__position=0).count() == 1


def test_a_waiting_page_learns_whose_turn_it_is_behind_the_seal(client_at):
    match = started_match("Anna", "Ben", "Cleo", **CLOCKS["sealed"])
    cleo, url = client_at(match, 2), match.get_absolute_url()
    seen = {"seen": cleo.get(url).context["stamp"]}
    assert cleo.get(url, seen, headers={"HX-Request": "true"}).status_code == 204
    take_turn(match)
    assert cleo.get(url, seen, headers={"HX-Request": "true"}).status_code == 200


@pytest.mark.parametrize("clock", CLOCKS)
def test_each_player_is_told_how_a_round_ended_until_they_play_in_the_next(client_at, clock):
    match = started_match(game="chaos", agreed_rounds=2, **CLOCKS[clock])
    while not take_turn(match, "pass").round.is_over:
        pass
    anna, ben = client_at(match, 0), client_at(match, 1)
    assert "No piece went forward" in page(ben, match)
    take_turn(match, "pass")
    assert "See how it ended" not in page(ben, match)
    assert "See how it ended" in page(anna, match)
    link = anna.get(match.get_absolute_url()).context["table"].slow.last_round.url
    assert anna.get(link).context["frame"].is_last
    assert '/rounds/1/?review">See the review' in page(anna, match)
    assert ("See how it ended" in page(Client(), match)) == (clock == "sealed")


def test_opponents_see_the_day_of_return_and_spectators_do_not(client_at):
    match, now = started_match(**CLOCKS["correspondence"]), timezone.now()
    player = seat_at(match, 0).player
    vacations.book_vacation(player=player, starts_at=now, ends_at=now + timedelta(days=4))
    assert "Anna</bdi> is on vacation, and back on Friday, " in page(client_at(match, 1), match)
    assert "The clock stands for a vacation" in page(Client(), match)
    assert "Friday" not in page(Client(), match)


def test_the_table_tells_of_the_reserve(client_at, time):
    match = started_match(**CLOCKS["sealed"])
    time.passes_and_sweeps(2 * DAY)
    assert "has drawn on the reserve (1 day)" in page(client_at(match, 1), match)
    assert "You have used this reserve" in page(client_at(match, 0), match)


def test_the_seats_pause_go_on_and_abandon_from_the_table(client_at):
    match = started_match(**CLOCKS["sealed"])
    anna, ben = client_at(match, 0), client_at(match, 1)
    assert "up to 30 days" in post(anna, match, "propose", motion="pause", length=31 * DAY)
    assert "lacks a valid “motion”" in post(anna, match, "propose", motion="win")
    assert "Still to answer" in post(anna, match, "propose", motion="pause", length=3 * DAY)
    assert "proposes to pause for 3 days" in page(ben, match)
    assert "paused this match until Thursday" in post(ben, match, "answer", number=1, agree="true")
    assert "Open my turn" not in page(anna, match)
    post(ben, match, "propose", motion="resume")
    assert "no longer open" in post(anna, match, "answer", number=1, agree="true")
    assert "Open my turn" in post(anna, match, "answer", number=2, agree="true")
    post(ben, match, "propose", motion="abandon")
    assert "declined the proposal" in post(anna, match, "answer", number=3, agree="false")
    post(ben, match, "propose", motion="abandon")
    assert "agreed to abandon" in post(anna, match, "answer", number=4, agree="true")
    assert fresh(match).was_called_off


def test_a_seat_that_is_handed_back_is_no_longer_told_as_lost(client_at):
    match = started_match(**CLOCKS["correspondence"])
    anna, ben = client_at(match, 0), client_at(match, 1)
    seats.resign(seat=seat_at(match, 0))
    assert "Hand the seat back to" in page(ben, match)
    post(anna, match, "propose", motion="hand_back", about=0)
    shown = post(ben, match, "answer", number=1, agree="true")
    assert "handed the seat back to <bdi>Anna" in shown
    assert "resigned" not in shown


def test_a_lifted_forfeit_takes_its_notices_with_it(client_at, time):
    match = started_match("Anna", "Ben", "Cleo", timeout_limit=1)
    time.passes_and_sweeps(120)
    notices = ["forfeited the seat", "the server moved for"]
    assert all(notice in page(client_at(match, 1), match) for notice in notices)
    with locked_match(match.id) as locked:
        rulings.reinstate(locked, locked.seats[0])
    for position in (0, 1):
        assert not any(notice in page(client_at(match, position), match) for notice in notices)
