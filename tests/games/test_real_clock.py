"""The clock, enforced by the real server's Celery worker while no browser is open."""

import time

import pytest

from games.models import Heartbeat, Match
from tests.support.matches import started_match
from tests.support.site import wait_until


def start_match(seconds):
    return started_match(turn_seconds=seconds, timeout_limit=1).id


def count_heartbeats():
    return Heartbeat.objects.count()


def report(match_id):
    match = Match.objects.get(pk=match_id)
    dealt = match.events.get(kind="dealt").at
    return {
        "status": match.status,
        "moves": [[move.source, (move.at - dealt).total_seconds()] for move in match.moves.all()],
        "given_back": sum(event.params["seconds"] for event in match.events.filter(kind="outage")),
    }


@pytest.mark.smoke
def test_the_worker_times_a_turn_out_with_every_browser_closed(site):
    match_id = site.call(start_match, seconds=5)
    wait_until(lambda: site.call(report, match_id)["status"] == "finished")
    [(source, seconds)] = site.call(report, match_id)["moves"]
    assert source == "timeout"
    assert seconds >= 5


def test_a_killed_server_gives_the_turn_back_the_time_that_it_was_away(new_site):
    site = new_site().start()
    wait_until(lambda: site.call(count_heartbeats) == 2)
    match_id = site.call(start_match, seconds=8)
    site.kill()
    time.sleep(8)
    site.start()
    wait_until(lambda: site.call(report, match_id)["moves"])
    after = site.call(report, match_id)
    assert after["given_back"] >= 8
    assert after["moves"][0][1] >= 8 + after["given_back"] - 1
