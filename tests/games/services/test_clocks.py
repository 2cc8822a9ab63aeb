from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from core.refusals import Conflict
from games.models import Event, Heartbeat, Move, Round, Seat
from games.rules.clock import Phase
from games.selectors.table import table_for
from games.selectors.uptime import settle
from games.services import clocks, seats
from games.services.moves import submit_action
from games.services.uptime import beat
from tests.support.matches import (
    fresh,
    legal_actions,
    play,
    play_round,
    seat_at,
    started_match,
    waiting_match,
)

pytestmark = pytest.mark.django_db
WEB, SWEEP = Heartbeat.Part.WEB, Heartbeat.Part.SWEEP


def sources(match):
    return list(match.moves.values_list("source", flat=True))


def seconds_left(match):
    return (fresh(match).deadline - timezone.now()).total_seconds()


def test_no_clock_runs_until_everybody_is_ready(time):
    match = waiting_match()
    seats.say_ready(seat=seat_at(match, 0))
    time.passes_and_sweeps(3600)
    assert (fresh(match).status, fresh(match).deadline) == ("waiting", None)
    seats.say_ready(seat=seat_at(match, 1))
    assert seconds_left(match) == 120


def test_the_server_moves_at_the_deadline_and_not_before(time):
    match = started_match()
    time.passes_and_sweeps(119)
    assert sources(match) == []
    time.passes_and_sweeps(1)
    clocks.sweep_clocks()
    assert sources(match) == ["timeout"]
    assert (seat_at(match, 0).timeouts, fresh(match).turn, seconds_left(match)) == (1, 1, 120)


def test_a_late_move_is_refused_before_the_sweep_has_run(time):
    match = started_match()
    time.passes(120.1)
    with pytest.raises(Conflict, match="ran out"):
        play(match)
    assert sources(match) == []


def test_the_door_refuses_a_time_out_while_there_is_time(time):
    match = started_match()
    with pytest.raises(Conflict, match="still time"):
        submit_action(
            seat=seat_at(match, 0),
            version=match.version,
            action=legal_actions(match)[0],
            source=Move.Source.TIMEOUT,
        )


def test_time_outs_in_a_row_forfeit_the_seat_and_the_unfinished_round_scores_nothing(time):
    match = started_match(timeout_limit=2)
    time.passes_and_sweeps(120)
    play(match)
    time.passes_and_sweeps(120)
    assert fresh(match).status == "finished"
    assert list(match.seats.values_list("forfeited", "total", "place")) == [
        (True, 0, 2),
        (False, 0, 1),
    ]


def test_a_move_of_ones_own_starts_the_count_again(time):
    match = started_match(timeout_limit=2)
    time.passes_and_sweeps(120)
    play(match)
    play(match)
    assert seat_at(match, 0).timeouts == 0


def test_a_bot_that_was_too_slow_forfeits_nothing(time):
    match = started_match(Seat.Bot.EASY, "Anna", timeout_limit=1)
    time.passes_and_sweeps(120)
    assert (sources(match), seat_at(match, 0).forfeited) == (["timeout"], False)


def test_the_final_position_stays_up_for_twenty_seconds(time):
    match = play_round(started_match())
    seats.say_ready(seat=seat_at(match, 0))
    time.passes_and_sweeps(19)
    assert (fresh(match).clock.phase, fresh(match).round.number) == (Phase.BETWEEN, 0)
    time.passes_and_sweeps(1)
    assert (fresh(match).round.number, seconds_left(match)) == (1, 120)


@pytest.mark.parametrize("down", [[WEB], [SWEEP], [WEB, SWEEP]])
def test_an_outage_gives_back_the_time_that_was_left_once(time, down):
    match = started_match()
    time.passes(100)
    time.passes(300, down=down)
    clocks.sweep_clocks()
    beat(part=WEB)
    clocks.sweep_clocks()
    clocks.sweep_clocks()
    assert (sources(match), seconds_left(match)) == ([], 20)
    assert [event.params for event in match.events.filter(kind=Event.Kind.OUTAGE)] == [
        {"seconds": 300}
    ]
    time.passes_and_sweeps(20)
    assert sources(match) == ["timeout"]


def test_the_door_and_the_page_count_an_outage_that_still_lasts(time):
    match = started_match()
    time.passes(100)
    time.passes(300, down=[SWEEP])
    assert table_for(match_id=match.id, viewer=None).time_left == timedelta(seconds=20)
    assert play(match).source == "player"


def test_heartbeats_are_read_again_only_when_a_part_looks_silent(time, django_assert_num_queries):
    match = started_match()
    time.passes(1)
    settle(match.clock, timezone.now())
    time.passes(3, down=[WEB])
    with django_assert_num_queries(0):
        assert settle(match.clock, timezone.now())[1] == timedelta()

    time.passes(0.5, down=[WEB])
    beat(part=WEB)
    assert settle(match.clock, timezone.now())[1] == timedelta(seconds=3.5)


def test_a_deadline_in_the_first_moment_of_an_outage_is_not_judged(time):
    match = started_match()
    time.passes(119)
    time.passes(2, down=[WEB])
    clocks.sweep_clocks()
    assert sources(match) == []


def test_a_broken_match_stops_no_other_and_is_put_back(time, caplog):
    broken = started_match()
    Round.objects.filter(match=broken).update(state={})
    time.passes(1)
    sound = started_match()
    time.passes_and_sweeps(120)
    assert sources(sound) == ["timeout"]
    assert str(broken.id) in caplog.text
    caplog.clear()
    time.passes_and_sweeps(59)
    assert not caplog.text
    time.passes_and_sweeps(1)
    assert str(broken.id) in caplog.text


def test_a_hiccup_of_the_database_delays_a_time_out_by_one_sweep(time, monkeypatch):
    def fail(**kwargs):
        raise OperationalError

    match = started_match()
    time.passes(120)
    with monkeypatch.context() as patch:
        patch.setattr(clocks, "submit_action", fail)
        with pytest.raises(OperationalError):
            clocks.sweep_clocks()
    time.passes_and_sweeps(1)
    assert sources(match) == ["timeout"]


def test_a_change_in_the_first_moment_of_an_outage_costs_the_mover_nothing(time):
    match = started_match("Anna", "Ben", "Cem")
    time.passes(118)
    time.passes(2.5, down=[SWEEP])
    seats.resign(seat=seat_at(match, 2))
    time.passes(30, down=[SWEEP])
    clocks.sweep_clocks()
    assert (sources(match), seconds_left(match)) == ([], 2)


def test_the_stand_in_moves_for_a_seat_that_resigns_at_its_deadline(time):
    match = started_match("Anna", "Ben", "Cem")
    time.passes(120)
    seats.resign(seat=seat_at(match, 0))
    clocks.sweep_clocks()
    assert (sources(match), play(match).source) == ([], "bot")


def test_a_ready_that_is_sent_again_after_the_round_does_not_count_for_the_next(time):
    match = play_round(started_match())

    seats.say_ready(seat=seat_at(match, 0), version=0)
    seats.say_ready(seat=seat_at(match, 1), version=match.version)

    assert list(match.seats.values_list("ready", flat=True)) == [False, True]
