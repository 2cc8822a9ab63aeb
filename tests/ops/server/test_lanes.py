"""Requests that wait for a thread."""

import asyncio
import threading
from contextlib import suppress
from uuid import uuid4

import pytest
from django.conf import settings
from django.core.exceptions import RequestAborted
from django.urls import NoReverseMatch, reverse

from ops.server import lanes
from ops.server.lanes import LANES, Lane, Overloaded, lane_for

AMPLE = 60


def wanted():
    return True


def while_taken(scene, **limits):
    """Play the scene on a lane whose one thread is taken until `release` is called."""

    async def play():
        lane = Lane("test", threads=1, **{"longest_wait": AMPLE, "longest_run": AMPLE} | limits)
        released = threading.Event()
        taker = asyncio.create_task(lane.run(released.wait, is_wanted=wanted))
        await asyncio.sleep(0)
        try:
            await scene(lane, released.set)
        finally:
            released.set()
            with suppress(Overloaded):
                await taker

    asyncio.run(play())


def test_a_request_that_waits_too_long_is_refused_and_never_runs():
    ran = []

    async def scene(lane, release):
        with pytest.raises(Overloaded):
            await lane.run(lambda: ran.append(True), is_wanted=wanted)

    while_taken(scene, longest_wait=0.01)
    assert not ran


def test_a_full_lane_refuses_at_once(monkeypatch):
    monkeypatch.setattr(lanes, "MAX_REQUESTS", 1)

    async def scene(lane, release):
        with pytest.raises(Overloaded):
            lane.run(int, is_wanted=wanted).send(None)  # Without ever being suspended.

    while_taken(scene)


def test_a_request_that_nobody_waits_for_is_dropped_and_the_next_is_served():
    async def scene(lane, release):
        dropped = asyncio.create_task(lane.run(pytest.fail, is_wanted=lambda: False))
        served = asyncio.create_task(lane.run(lambda: "served", is_wanted=wanted))
        await asyncio.sleep(0)
        release()
        with pytest.raises(RequestAborted):
            await dropped
        assert await served == "served"

    while_taken(scene)


def test_a_lane_is_behind_from_its_oldest_request_until_all_are_answered():
    async def scene(lane, release):
        since = lane.behind_since
        waiting = asyncio.create_task(lane.run(int, is_wanted=wanted))
        await asyncio.sleep(0)
        assert lane.behind_since == since is not None
        release()
        await waiting
        async with asyncio.timeout(AMPLE):
            while lane.behind_since:
                await asyncio.sleep(0.001)

    while_taken(scene)


def test_a_refused_request_is_still_owed_until_its_page_has_had_time_to_ask_again(monkeypatch):
    monkeypatch.setattr(lanes, "COMES_BACK_WITHIN", AMPLE)

    async def scene(lane, release):
        with pytest.raises(Overloaded):
            await lane.run(int, is_wanted=wanted)
        release()
        await asyncio.sleep(0.05)
        assert lane.behind_since

    while_taken(scene, longest_wait=0.01)


@pytest.mark.parametrize(
    ("path", "lane"),
    [
        ("/healthz", "probes"),
        (f"/matches/{uuid4()}/play/", "moves"),
        (f"/api/v1/matches/{uuid4()}/actions", "moves"),
        (f"/matches/{uuid4()}/", "tables"),
        (f"/leagues/{uuid4()}/chart/", "heavy"),
        (reverse("leagues:matchday_desk", args=[uuid4(), 1]), "desk"),
        ("/lobby/", "pages"),
        ("/no/such/page", "pages"),
    ],
    ids=lambda value: value.strip("/").split("/")[0],
)
def test_each_kind_of_request_has_its_lane(path, lane):
    assert lane_for(path) is LANES[lane]


def test_every_view_with_a_lane_exists():
    for name in [name for names in settings.REQUEST_LANES.values() for name in names]:
        with pytest.raises(NoReverseMatch, match="tried"):  # And not "is not a valid view".
            reverse(name, kwargs={"no": "such"})
