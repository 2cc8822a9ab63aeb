import asyncio
from uuid import uuid4

import pytest
from asgiref.testing import ApplicationCommunicator

from core.live import hub, stream
from games.services import seats
from tests.support.matches import play, seat_at, started_match


async def opened(match_id):
    page = ApplicationCommunicator(stream.application, {"path": f"/live/{match_id}"})
    return page, (await page.receive_output())["status"]


async def next_event(page):
    return (await page.receive_output())["body"]


def test_a_stream_hears_of_its_own_match_only_and_is_forgotten_when_it_closes():
    async def scenario():
        match_id = str(uuid4())
        page, _ = await opened(match_id)
        assert await next_event(page) == stream.CHANGED
        hub.deliver(str(uuid4()))
        assert await page.receive_nothing()
        await asyncio.to_thread(hub.deliver, match_id)
        assert await next_event(page) == stream.CHANGED
        await page.send_input({"type": "http.disconnect"})
        await page.wait()
        assert match_id not in hub._listeners

    asyncio.run(scenario())


def test_a_quiet_stream_is_pinged(monkeypatch):
    async def scenario():
        page, _ = await opened(uuid4())
        return [await next_event(page), await next_event(page)]

    monkeypatch.setattr(stream, "PING_SECONDS", 0.01)
    assert asyncio.run(scenario()) == [stream.CHANGED, stream.PING]


def test_a_path_that_is_no_id_is_not_found():
    assert asyncio.run(opened("nonsense"))[1] == 404


@pytest.mark.django_db
def test_a_change_is_announced_after_its_commit_and_no_change_is_not(
    monkeypatch, django_capture_on_commit_callbacks
):
    match, announced = started_match(), []
    monkeypatch.setattr(hub, "deliver", announced.append)
    with django_capture_on_commit_callbacks(execute=True):
        seats.say_ready(seat=seat_at(match, 0))
        play(match)
        assert announced == []
    assert announced == [str(match.id)]
