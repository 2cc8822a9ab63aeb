"""`/live/<match id>`, served beside Django so that a stream holds no thread and no connection.

It asks nobody who they are, and tells only when something happens: the page fetches its own
partial. Without the key that follows the id, a private match is as silent as one that does not
exist. With `?page=<id>` it leaves out what requests with that `X-Page` header have caused.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeAlias
from urllib.parse import parse_qsl
from uuid import UUID

from core.live import hub, keys

Receive: TypeAlias = Callable[[], Awaitable[Mapping[str, Any]]]
Send: TypeAlias = Callable[[Mapping[str, Any]], Awaitable[None]]

PREFIX = keys.PREFIX
#: A ping keeps proxies from closing the stream, and lets the page notice a dead one.
PING_SECONDS = 15
CHANGED = b"event: changed\ndata:\n\n"
PING = b"event: ping\ndata:\n\n"
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


async def application(scope: Mapping[str, Any], receive: Receive, send: Send) -> None:
    subject, _, key = scope["path"].removeprefix(PREFIX).partition("/")
    try:
        match_id = str(UUID(subject))
    except ValueError:
        await send({"type": "http.response.start", "status": 404})
        await send({"type": "http.response.body", "body": b"That is not the id of a match."})
        return

    query = dict(parse_qsl(scope.get("query_string", b"").decode("latin-1")))
    with hub.listening(match_id, query.get("page", ""), key) as listener:
        hang_up = asyncio.create_task(_close_on_disconnect(receive, listener))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            # The first event covers whatever happened while the page was not listening.
            event = CHANGED
            while not listener.closed:
                await send({"type": "http.response.body", "body": event, "more_body": True})
                event = await _next_event(listener)
            await send({"type": "http.response.body"})
        finally:
            hang_up.cancel()


async def _next_event(listener: hub.Listener) -> bytes:
    try:
        async with asyncio.timeout(PING_SECONDS):
            await listener.rung.wait()
    except TimeoutError:
        return PING
    return "".join(f"event: {name}\ndata:\n\n" for name in listener.take_events()).encode()


async def _close_on_disconnect(receive: Receive, listener: hub.Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.close()
