"""A server that is behind, or whose own clock jumps, costs nobody a turn."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from core.refusals import Conflict
from games.models import Event, Heartbeat, Outage
from games.selectors.table import table_for
from games.services import clocks
from games.services.locking import locked_match
from games.services.moves import submit_own_action
from games.services.uptime import beat
from tests.support.matches import legal_actions, seat_at, started_match

pytestmark = pytest.mark.django_db

WEB = Heartbeat.Part.WEB


def move(match, *, arrived_at):
    player, action = seat_at(match, 0).player, legal_actions(match)[0]
    return submit_own_action(
        match_id=match.id,
        player=player,
        version=match.version,
        action=action,
        arrived_at=arrived_at,
    )


def seconds_left(match):
    return table_for(match_id=match.id, viewer=None).time_left.total_seconds()


def falls_behind(time, seconds):
    """The server goes on beating, while a request that arrives now is not answered."""
    arrived_at = timezone.now()
    for _ in range(seconds):
        time.passes(1, down=[WEB])
        beat(part=WEB, served_until=arrived_at)
        clocks.sweep_clocks()
    return arrived_at


@pytest.mark.parametrize("wait", [2, 30])
def test_a_move_that_arrived_in_time_is_played_however_long_it_waited(time, wait):
    match = started_match()
    time.passes(119.5)

    table = move(match, arrived_at=falls_behind(time, wait))

    assert match.moves.get().source == "player"
    assert table.time_left == timedelta(seconds=120)


@pytest.mark.parametrize("wait", [2, 30])
def test_waiting_does_not_save_a_move_that_arrived_late(time, wait):
    match = started_match()
    time.passes(120.5)
    arrived_at = timezone.now()
    time.passes(wait, down=[WEB])

    with pytest.raises(Conflict, match="ran out"):
        move(match, arrived_at=arrived_at)


def test_time_in_which_tables_were_not_served_is_one_outage_and_is_given_back(time):
    match = started_match()
    time.passes(100)

    began = falls_behind(time, 60)
    beat(part=WEB)

    assert list(Outage.objects.values_list("began_at", "ended_at")) == [(began, timezone.now())]
    assert seconds_left(match) == 20


def test_tables_are_told_of_an_outage_only_afterwards_and_a_few_at_a_time(time):
    for _ in range(clocks.TOLD_A_SWEEP + 1):
        started_match()
    time.passes(1)
    told = Event.objects.filter(kind=Event.Kind.OUTAGE)

    falls_behind(time, 10)
    counts = [told.count()]
    beat(part=WEB)
    for _ in range(2):
        clocks.sweep_clocks()
        counts.append(told.count())

    assert counts == [0, clocks.TOLD_A_SWEEP, clocks.TOLD_A_SWEEP + 1]


def test_a_healthy_process_does_not_hide_one_that_is_behind(time):
    match, slow, quick = started_match(), uuid4(), uuid4()
    time.passes(119)
    arrived_at = timezone.now()

    for _ in range(10):
        beat(part=WEB, served_until=arrived_at, process=slow)
        time.passes(1, down=[WEB])
        beat(part=WEB, process=quick)
        clocks.sweep_clocks()

    assert (match.moves.count(), seconds_left(match)) == (0, 1)


def test_a_process_that_has_died_holds_no_clock_for_long(time):
    match, quick = started_match(), uuid4()
    beat(part=WEB, process=uuid4())

    for _ in range(10):
        time.passes(1, down=[WEB])
        beat(part=WEB, process=quick)

    assert seconds_left(match) == 120 - 6


def test_clocks_go_on_when_the_system_clock_is_set_back(time, client):
    match = started_match()
    time.passes_and_sweeps(10)

    time.traveller.shift(timedelta(hours=-1))
    assert client.get("/healthz").status_code == 503  # Until the sweep has run again.
    clocks.sweep_clocks()
    beat(part=WEB)

    assert client.get("/healthz").status_code == 200
    time.passes_and_sweeps(119)
    assert not match.moves.exists()
    time.passes_and_sweeps(1)
    assert match.moves.get().source == "timeout"


def test_the_sweep_overtakes_no_move_at_a_deadline_that_an_outage_has_moved(time):
    match = started_match()
    time.passes(5, down=[WEB])
    beat(part=WEB)
    time.passes(119.5)

    move(match, arrived_at=falls_behind(time, 2))

    assert match.moves.get().source == "player"


def test_a_wait_is_not_counted_against_a_turn_that_goes_on(time):
    match = started_match()
    time.passes(100)
    arrived_at = timezone.now()
    time.passes(2)

    with locked_match(match.id, arrived_at=arrived_at):
        pass

    assert seconds_left(match) == 20
