"""Django's ASGI handler, fitted to a site whose views and middleware are all synchronous."""

import asyncio
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, cast

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import convert_exception_to_response
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotFound
from django.middleware.security import SecurityMiddleware
from servestatic.middleware import ServeStaticMiddleware  # type: ignore[import-untyped]

#: With the workers and the heartbeat, no more than the database's pool has connections.
THREADS = 8


class PageHandler(ASGIHandler):
    """Runs all of a request in one go, on one of a few lasting threads.

    Django's own handler makes a thread and a Redis connection for each request, and changes
    threads for each middleware. A WSGI adapter would let a slow client hold a thread. Here the
    event loop does all the waiting for clients.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.threads = ThreadPoolExecutor(THREADS, thread_name_prefix="page")

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        in_thread = asyncio.get_running_loop().run_in_executor
        with body:
            response = await in_thread(self.threads, self.respond, scope, body)
            try:
                await self.send_response(response, send)
            finally:
                if response.streaming:
                    await in_thread(self.threads, response.close)

    def respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        """The thread gives its database connection back before the client gets a byte."""
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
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
