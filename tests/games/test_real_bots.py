"""Bots, played by the real server's workers and their children."""

from functools import partial

import pytest

from games.models import Move, Seat
from tests.support.matches import started_match
from tests.support.site import wait_until


def start_match(game):
    return str(started_match(Seat.Bot.MEDIUM, "Anna", game=game, turn_seconds=600).id)


def first_source(match_id):
    return Move.objects.filter(match=match_id).values_list("source", flat=True).first()


def test_the_server_moves_for_the_bots_of_both_games(site):
    for match_id in [site.call(start_match, game) for game in ("zaxo", "chaos")]:
        assert wait_until(partial(site.call, first_source, match_id)) == "bot"
        assert match_id[:8] not in site.output


@pytest.mark.redis
def test_a_separate_worker_moves_for_a_bot_and_stops_cleanly(new_site):
    site = new_site()
    worker = site.spawn("worker", "--queue", "bots")
    site.spawn("beat")
    match_id = site.call(start_match, "zaxo")

    assert wait_until(partial(site.call, first_source, match_id)) == "bot"
    assert worker.stop() == 0
    assert "Traceback" not in worker.output
    assert match_id[:8] not in worker.output
