import asyncio
from contextlib import asynccontextmanager, nullcontext
from uuid import uuid4

import pytest
from asgiref.testing import ApplicationCommunicator

from core.live import hub, keys, stream
from ops.server import redis_relay


async def opened(match_id, query=b""):
    scope = {"path": f"/live/{match_id}", "query_string": query}
    page = ApplicationCommunicator(stream.application, scope)
    return page, (await page.receive_output())["status"]


async def next_event(page):
    return (await page.receive_output(timeout=20))["body"]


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


async def assert_all_hear_but_the_acting_page(publish, *, relay):
    match_id = str(uuid4())
    queries = b"page=a+1", b"page=b", b""
    actor, *others = pages = [(await opened(match_id, query))[0] for query in queries]
    for page in pages:
        assert await next_event(page) == stream.CHANGED
    async with relay(pages):
        publish(hub.News(match_id, hub.CHAT, "a 1"))
        for page in others:
            assert await next_event(page) == b"event: chat\ndata:\n\n"
        publish(match_id)
        for page in (actor, *others):
            assert await next_event(page) == stream.CHANGED


def test_a_page_hears_no_echo_of_its_own_change():
    asyncio.run(assert_all_hear_but_the_acting_page(hub.deliver, relay=nullcontext))


@asynccontextmanager
async def subscribed(pages):
    task = asyncio.create_task(redis_relay.keep_listening())
    for page in pages:  # Anything may have happened before the subscription.
        heard = b""
        while b"chat" not in heard:
            heard += await next_event(page)
        assert heard == stream.CHANGED + b"event: chat\ndata:\n\n"
    yield
    task.cancel()


@pytest.mark.redis
def test_redis_carries_the_event_and_the_acting_page():
    asyncio.run(assert_all_hear_but_the_acting_page(redis_relay.publish, relay=subscribed))


async def assert_private_news_needs_the_key(publish, *, relay):
    match_id = str(uuid4())
    key = keys.key_to(match_id)
    endings = f"/{key}", "", f"/{keys.key_to(uuid4())}", "/schlüssel"
    member, *outsiders = pages = [(await opened(match_id + each))[0] for each in endings]
    for page in pages:
        assert await next_event(page) == stream.CHANGED
    async with relay(pages):
        publish(hub.News(match_id, hub.CHAT, key=key))
        assert await next_event(member) == b"event: chat\ndata:\n\n"
        publish(match_id)
        for page in (member, *outsiders):
            assert await next_event(page) == stream.CHANGED


def test_private_news_reaches_only_a_stream_with_its_key():
    asyncio.run(assert_private_news_needs_the_key(hub.deliver, relay=nullcontext))


@pytest.mark.redis
def test_redis_keeps_news_private():
    asyncio.run(assert_private_news_needs_the_key(redis_relay.publish, relay=subscribed))


def test_like_events_are_folded_and_unlike_ones_are_not():
    async def scenario():
        page, _ = await opened(match_id := str(uuid4()))
        await next_event(page)
        for event in (hub.CHANGED, hub.DRAW, hub.CHANGED):
            hub.deliver(hub.News(match_id, event))
        return await next_event(page)

    assert asyncio.run(scenario()) == stream.CHANGED + b"event: draw\ndata:\n\n"


def test_a_quiet_stream_is_pinged(monkeypatch):
    async def scenario():
        page, _ = await opened(uuid4())
        return [await next_event(page), await next_event(page)]

    monkeypatch.setattr(stream, "PING_SECONDS", 0.01)
    assert asyncio.run(scenario()) == [stream.CHANGED, stream.PING]


def test_a_path_that_is_no_id_is_not_found():
    assert asyncio.run(opened("nonsense"))[1] == 404
