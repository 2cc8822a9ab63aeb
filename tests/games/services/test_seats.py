from itertools import permutations

import pytest
from django.utils import timezone

from accounts.signals import guest_merged
from core.refusals import Conflict, LimitReached
from games import limits
from games.models import Seat
from games.services import matches, seats
from games.services.moves import submit_action
from tests.support.matches import (
    fresh,
    make_user,
    play,
    play_round,
    seat_at,
    started_match,
    waiting_match,
)

pytestmark = pytest.mark.django_db


def test_joining_twice_takes_one_seat():
    match, ben = waiting_match("Anna", None, None), make_user("Ben")
    assert seats.join(match_id=match.id, player=ben) == seats.join(match_id=match.id, player=ben)
    assert seat_at(match, 2).is_open


def test_an_open_seat_holds_up_the_start_until_a_bot_takes_it():
    match = started_match("Anna", None)
    assert match.status == "waiting"
    seats.seat_bot(seat=seat_at(match, 1), bot=Seat.Bot.MEDIUM)
    assert fresh(match).status == "playing"


def test_whoever_takes_a_vacated_seat_is_not_ready_yet():
    match = waiting_match()
    bens = seat_at(match, 1)
    seats.say_ready(seat=bens)
    seats.vacate(seat=bens)
    assert seats.join(match_id=match.id, player=make_user("Cem")).is_awaited
    with pytest.raises(Conflict, match="changed hands"):
        seats.say_ready(seat=bens)


def test_seats_are_fixed_once_play_has_begun():
    match = started_match()
    with pytest.raises(Conflict, match="before the match starts"):
        seats.vacate(seat=seat_at(match, 1))
    with pytest.raises(Conflict, match="has not started"):
        matches.call_off(match_id=match.id)


def test_a_match_that_was_called_off_has_no_places_and_takes_nobody():
    match = waiting_match("Anna", None)
    matches.call_off(match_id=match.id)
    assert seat_at(match, 0).place is None
    with pytest.raises(Conflict, match="called off"):
        seats.join(match_id=match.id, player=make_user())


def test_ready_said_during_a_round_does_not_count_for_the_next():
    match = started_match()
    seats.say_ready(seat=seat_at(match, 0))
    play_round(match)
    assert seat_at(match, 0).is_awaited


def test_the_server_plays_a_resigned_seat_without_waiting_and_its_player_cannot(time):
    match = started_match("Anna", "Ben", "Cem")
    action = match.rules.legal_actions(match.round.current_state(), 0)[0]
    seats.resign(seat=seat_at(match, 0))
    after = fresh(match)
    assert (after.status, after.version) == ("playing", match.version)
    assert after.bot_due == after.clock_since
    with pytest.raises(Conflict, match="forfeited"):
        submit_action(seat=seat_at(match, 0), version=match.version, action=action)


def test_the_last_seat_standing_wins_whatever_its_total():
    match = play_round(started_match())
    leader, other = match.seats.order_by("-total")
    seats.resign(seat=leader)
    assert (fresh(match).status, seat_at(match, other.position).place) == ("finished", 1)


def test_resigning_between_rounds_ends_the_wait_for_that_seat():
    match = play_round(started_match("Anna", "Ben", Seat.Bot.EASY))
    seats.say_ready(seat=seat_at(match, 0))
    seats.resign(seat=seat_at(match, 1))
    assert fresh(match).round.number == 1


def test_there_is_one_rematch_on_the_same_terms_and_the_next_seat_opens():
    match = started_match("Anna", "Ben", Seat.Bot.MEDIUM, agreed_rounds=1, turn_seconds=30)
    anna, ben = (seat_at(match, position).player for position in (0, 1))
    with pytest.raises(Conflict, match="once the match is over"):
        matches.offer_rematch(match_id=match.id, player=anna)
    play_round(match)
    rematch = matches.offer_rematch(match_id=match.id, player=anna)
    assert matches.offer_rematch(match_id=match.id, player=ben) == rematch
    assert (rematch.agreed_rounds, rematch.turn_seconds) == (1, 30)
    assert [str(seat) for seat in rematch.seats.all()] == ["Open seat", "Medium bot", "Anna"]


@pytest.mark.parametrize("arrivals", list(permutations(range(3))))
def test_a_rematch_passes_the_opening_on_whoever_comes_first(arrivals):
    match = started_match("Anna", "Ben", "Cem")
    for position in (0, 1):
        seats.resign(seat=seat_at(match, position))
    for position in arrivals:
        player = seat_at(match, position).player
        rematch = matches.offer_rematch(match_id=match.id, player=player)
        seats.join(match_id=rematch.id, player=player)
    assert [str(seat) for seat in rematch.seats.all()] == ["Ben", "Cem", "Anna"]


def test_whoever_finds_their_seat_in_a_rematch_taken_gets_another():
    match = started_match("Anna", "Ben", "Cem")
    for position in (0, 1):
        seats.resign(seat=seat_at(match, position))
    rematch = matches.offer_rematch(match_id=match.id, player=seat_at(match, 0).player)
    for player in (make_user("Dora"), seat_at(match, 1).player):
        seats.join(match_id=rematch.id, player=player)
    assert [str(seat) for seat in rematch.seats.all()] == ["Dora", "Ben", "Anna"]


def test_open_matches_are_limited_and_finished_ones_do_not_count(monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_MATCHES", 1)
    anna, others = make_user(), waiting_match("Ben", None)
    first = waiting_match(anna, None)
    seats.vacate(seat=seat_at(first, 0))
    with pytest.raises(LimitReached, match="1 open matches"):
        waiting_match(anna, None)
    with pytest.raises(LimitReached):
        seats.join(match_id=others.id, player=anna)
    matches.call_off(match_id=first.id)
    assert seats.join(match_id=others.id, player=anna).position == 1


def test_a_guests_matches_go_to_the_account_unless_both_sit_there():
    guest, user = make_user("Guest"), make_user()
    own, shared = started_match(guest, "Ben"), started_match(guest, user)
    waiting = waiting_match(guest, user)
    play(own)
    guest_merged.send(sender=None, guest=guest, user=user)
    assert (seat_at(own, 0).player, fresh(own).host) == (user, user)
    assert (seat_at(shared, 0).player, seat_at(shared, 0).forfeited) == (guest, True)
    assert seat_at(waiting, 0).is_open


def test_a_match_of_programs_and_bots_needs_no_ready_and_no_pause(time):
    anna = make_user()
    holders = [Seat.Bot.EASY, anna, None]
    match = matches.create_match(
        host=anna, terms=matches.Terms(game="zaxo"), holders=holders, always_ready=True
    )
    seats.join(match_id=match.id, player=make_user("Ben"), always_ready=True)
    assert fresh(match).bot_due == timezone.now()
    assert play_round(match).round.number == 1


def test_a_correspondence_match_starts_when_it_is_full():
    match = waiting_match("Anna", None, clock_kind="correspondence", turn_seconds=86400)
    seats.join(match_id=match.id, player=make_user("Ben"))
    assert fresh(match).status == "playing"
