"""The ASGI application: live updates beside Django, and the tasks that last as long as they do."""

import asyncio
import os

import django
from django.conf import settings

from ops.server.request_size import Receive, Scope, Send, limit_request_size

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# These may import models, so they must wait until Django is set up.
from core.live import stream  # noqa: E402
from ops.server import handlers, heartbeat, redis_relay  # noqa: E402

pages = limit_request_size(handlers.PageHandler())
static_files = limit_request_size(handlers.StaticHandler())


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif scope["path"].startswith("/live/"):
        await stream.application(scope, receive, send)
    elif scope["path"].startswith(settings.STATIC_URL):
        await static_files(scope, receive, send)
    else:
        await pages(scope, receive, send)


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    tasks = [asyncio.create_task(heartbeat.keep_beating())]
    if settings.REDIS_URL:
        tasks.append(asyncio.create_task(redis_relay.keep_listening()))
    await asyncio.sleep(0)  # Both begin before the first request is served.
    await send({"type": "lifespan.startup.complete"})

    await receive()
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks, timeout=2)
    await send({"type": "lifespan.shutdown.complete"})
