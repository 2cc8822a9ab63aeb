from datetime import timedelta

import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from core.refusals import ActionRefused, Conflict
from games.models import Match, Move, Round, Seat
from games.rules.clock import Phase
from games.services.moves import submit_action
from tests.support.matches import (
    all_ready,
    fresh,
    legal_actions,
    play,
    play_round,
    seat_at,
    started_match,
    waiting_match,
)

pytestmark = pytest.mark.django_db


def everything():
    return [list(model.objects.values()) for model in (Match, Seat, Round, Move)]


def test_a_move_is_stored_and_gives_the_next_seat_a_full_turn(time):
    match = started_match()
    time.passes(50)
    move = play(match)
    after = fresh(match)
    assert (move.source, move.seat.position, after.round.head) == ("player", 0, move)
    assert (after.turn, after.version) == (1, match.version + 1)
    assert after.deadline == timezone.now() + timedelta(minutes=2)


@pytest.mark.parametrize(
    ("position", "versions_behind", "action", "error", "cause"),
    [
        (0, 0, "nonsense", ActionRefused, "action"),
        (0, 0, "{face}@5,5", ActionRefused, "tile"),
        (1, 0, "{face}@0,0", ActionRefused, "turn"),
        (0, 1, "{face}@0,0", Conflict, "moved on"),
        (0, -1, "{face}@0,0", Conflict, "moved on"),
    ],
)
def test_a_refused_action_names_its_cause_and_changes_nothing(
    position, versions_behind, action, error, cause
):
    match = started_match()
    before = everything()
    with pytest.raises(error, match=cause):
        submit_action(
            seat=seat_at(match, position),
            version=match.version - versions_behind,
            action=action.format(face=legal_actions(match)[0][:6]),
        )
    assert everything() == before


def test_nobody_moves_before_the_start_between_rounds_or_after_the_end():
    match = waiting_match(agreed_rounds=2)

    def try_to_move(cause):
        with pytest.raises(Conflict, match=cause):
            submit_action(seat=seat_at(match, 0), version=fresh(match).version, action="x")

    try_to_move("not started")
    all_ready(match)
    play_round(match)
    try_to_move("round is over")
    all_ready(match)
    play_round(match)
    try_to_move("match is over")


def test_totals_and_places_follow_the_rounds_and_the_opening_seat_moves_on():
    match = started_match("Anna", "Ben", "Cem", agreed_rounds=3)
    for _ in range(3):
        play_round(match)
        all_ready(match)
    rounds = list(match.rounds.all())
    totals = [sum(scores) for scores in zip(*(round_.scores for round_ in rounds), strict=True)]
    assert [round_.first for round_ in rounds] == [0, 1, 2]
    assert [(seat.total, seat.place) for seat in match.seats.all()] == [
        (total, 1 + sum(other > total for other in totals)) for total in totals
    ]


def test_no_clock_runs_once_the_match_has_ended():
    match = play_round(started_match("Anna", Seat.Bot.EASY, agreed_rounds=1))
    assert (match.status, match.clock.phase) == ("finished", Phase.STOPPED)
    assert (match.deadline, match.bot_due, match.turn) == (None, None, None)


def test_a_move_in_a_later_round_makes_no_more_queries_than_the_first():
    match = started_match()

    def queries_of_a_move():
        with CaptureQueriesContext(connection) as queries:
            play(match)
        return len(queries)

    first = queries_of_a_move()
    play_round(match)
    all_ready(match)
    assert queries_of_a_move() == first


def test_the_log_cannot_be_edited():
    move = play(started_match())
    for change in (move.save, move.delete):
        with pytest.raises(TypeError, match="only ever added to"):
            change()


def test_the_database_refuses_a_second_move_on_one_version():
    move = play(started_match())
    move.pk, move.number, move._state.adding = None, 99, True
    with pytest.raises(IntegrityError):
        move.save()
