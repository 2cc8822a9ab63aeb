from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.privacy import delete_account
from core.refusals import Refused
from games.models import Seat
from games.selectors.agreements import Motion, open_proposal
from games.selectors.table import table_for
from games.services import agreements, arranged, seats
from tests.support.matches import all_ready, fresh, play, play_round, seat_at, started_match

pytestmark = pytest.mark.django_db


def propose(match, position, motion, **about):
    agreements.propose(seat=seat_at(match, position), motion=motion, **about)


def answer(match, position, *, agree=True):
    number = open_proposal(fresh(match)).number
    agreements.answer(seat=seat_at(match, position), number=number, agree=agree)


def test_a_pause_needs_every_player_keeps_the_time_and_ends_by_itself(time):
    match = started_match("Anna", "Ben", "Cem", Seat.Bot.EASY)
    time.passes(110)
    propose(match, 0, Motion.PAUSE, length=timedelta(hours=1))
    answer(match, 1)
    assert not fresh(match).is_paused
    answer(match, 2)
    time.passes_and_sweeps(3599)
    with pytest.raises(Refused, match="paused"):
        play(match)
    time.passes_and_sweeps(1)
    assert fresh(match).deadline == timezone.now() + timedelta(seconds=10)


def test_players_cannot_lift_the_organisers_pause():
    match = started_match()
    arranged.pause(match_id=match.id)
    with pytest.raises(Refused, match="players have not paused"):
        propose(match, 0, Motion.RESUME)


def test_an_answer_never_lands_on_another_proposal():
    match = started_match()
    propose(match, 0, Motion.PAUSE, length=timedelta(days=1))
    seen = open_proposal(match).number
    answer(match, 0, agree=False)
    propose(match, 0, Motion.ABANDON)
    with pytest.raises(Refused, match="no longer open"):
        agreements.answer(seat=seat_at(match, 1), number=seen, agree=True)


@pytest.mark.parametrize(("occasion", "has_result"), [("", False), ("League", True)])
def test_an_abandoned_match_has_no_result_unless_it_was_arranged(occasion, has_result):
    match = play_round(started_match())
    match.occasion = occasion
    match.save()
    propose(match, 0, Motion.ABANDON)
    answer(match, 1)
    assert (fresh(match).status, fresh(match).has_result) == ("finished", has_result)


def test_a_seat_is_handed_back_even_when_its_forfeit_ended_the_match(time):
    match = started_match(timeout_limit=1)
    time.passes_and_sweeps(120)
    propose(match, 1, Motion.HAND_BACK, about=0)
    assert fresh(match).has_result
    answer(match, 0)
    all_ready(match)
    assert (fresh(match).turn, seat_at(match, 0).forfeited, seat_at(match, 0).timeouts) == (
        1,
        False,
        0,
    )


def test_a_withdrawal_is_not_for_the_players_to_undo():
    match = started_match("Anna", "Ben", "Cem")
    arranged.withdraw_seat(match_id=match.id, position=2)
    with pytest.raises(Refused, match="not for the players"):
        propose(match, 0, Motion.HAND_BACK, about=2)
    with pytest.raises(Refused, match="still play"):
        propose(match, 2, Motion.ABANDON)


@pytest.mark.parametrize("others", [["Ben"], ["Ben", "Cem"]])
def test_no_seat_is_handed_back_to_a_deleted_player(others):
    match = started_match("Anna", *others)
    delete_account(user=seat_at(match, 0).player)
    assert not table_for(match_id=match.id, viewer=seat_at(match, 1).player).agreements.to_hand_back
    with pytest.raises(Refused, match="account is closed"):
        propose(match, 1, Motion.HAND_BACK, about=0)


def test_a_proposal_to_hand_a_seat_back_ends_with_its_players_account():
    match = started_match("Anna", "Ben", "Cem")
    seats.resign(seat=seat_at(match, 0))
    propose(match, 1, Motion.HAND_BACK, about=0)
    delete_account(user=seat_at(match, 0).player)
    assert open_proposal(fresh(match)) is None
