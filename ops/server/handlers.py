"""Django's ASGI handler, fitted to a site whose views and middleware are all synchronous."""

import asyncio
import io
from collections.abc import Awaitable
from datetime import datetime
from functools import partial
from typing import IO, Any, cast

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import convert_exception_to_response
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotFound
from django.middleware.security import SecurityMiddleware
from django.utils import timezone
from servestatic.middleware import ServeStaticMiddleware  # type: ignore[import-untyped]

from ops.server import lanes
from ops.server.errors import too_busy


class PageHandler(ASGIHandler):
    """Runs all of a request in one go, on a lasting thread of its lane.

    Django's own handler makes a thread and a Redis connection for each request, and changes
    threads for each middleware. A WSGI adapter would let a slow client hold a thread. Here the
    event loop does all the waiting for clients.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        lane = lanes.lane_for(scope["path"])
        # With the body read, all that is left to receive is the client's hanging up.
        left = asyncio.ensure_future(receive())
        is_read = scope["method"] in {"GET", "HEAD"}
        try:
            response = await lane.run(
                partial(self.respond, scope, body, timezone.now()),
                is_wanted=lambda: not (is_read and left.done()),
            )
        except RequestAborted:
            return
        except lanes.Overloaded:
            request, refusal = self.create_request(scope, io.BytesIO())
            response = too_busy(request) if request else cast("HttpResponseBase", refusal)
        finally:
            left.cancel()
        try:
            await self.send_response(response, send)
        finally:
            if response.streaming:
                await asyncio.to_thread(response.close)

    def respond(self, scope: Any, body: IO[bytes], arrived_at: datetime) -> HttpResponseBase:
        """A pooled database connection goes back before the client gets a byte."""
        signals.request_started.send(sender=type(self), scope=scope)
        with body:
            request, refusal = self.create_request(scope | {"arrived_at": arrived_at}, body)
            response = self.get_response(request) if request else cast("HttpResponseBase", refusal)
        if response.streaming:
            close_old_connections()
        else:
            response.close()
        return response


class StaticHandler(ASGIHandler):
    """ServeStatic's middleware is asynchronous, so it has a chain of its own."""

    def __init__(self) -> None:
        files = convert_exception_to_response(ServeStaticMiddleware(_not_found))
        self.chain = SecurityMiddleware(files)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await cast("Awaitable[HttpResponseBase]", self.chain(request))


async def _not_found(request: HttpRequest) -> HttpResponseBase:
    return HttpResponseNotFound()
