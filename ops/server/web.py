"""The web server."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable

import uvicorn

from core.live import hub
from ops.server.upgrades import DeclinedUpgrades

MAX_HEADER_BYTES = 64 * 1024
#: A client may fall silent in mid-request for this long, and must keep up the rate on average.
STALL_SECONDS = 20
LEAST_BYTES_A_SECOND = 500
#: How long a thread may compute before it must hand the interpreter to one that waits. A move gives
#: it up at each query, and with Python's 5 ms would wait that long each time behind a heavy page.
SWITCH_SECONDS = 0.001


class BoundedHeaders(DeclinedUpgrades):
    """Hangs up on headers that go on and on. The parser alone would keep them all in memory."""

    header_bytes = 0

    def data_received(self, data: bytes) -> None:
        self.header_bytes += len(data)
        super().data_received(data)
        if self.header_bytes > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_body(self, body: bytes) -> None:
        self.header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self.header_bytes = 0
        super().on_message_complete()


class BoundedRequests(BoundedHeaders):
    """Also hangs up on a client that stalls before its request is whole, which uvicorn does not."""

    stall_timer: asyncio.TimerHandle | None = None
    stalls_at = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_more()

    def data_received(self, data: bytes) -> None:
        self._expect_more(earned=len(data) / LEAST_BYTES_A_SECOND)
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._expect_more()  # It may follow another in the same packet.
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._expect_nothing()
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._expect_nothing()
        super().connection_lost(exc)

    def _expect_more(self, earned: float = 0) -> None:
        latest = self.loop.time() + STALL_SECONDS
        self.stalls_at = min(self.stalls_at + earned, latest) if self.stall_timer else latest
        self._expect_nothing()
        self.stall_timer = self.loop.call_at(self.stalls_at, self.transport.abort)

    def _expect_nothing(self) -> None:
        if self.stall_timer:
            self.stall_timer.cancel()
        self.stall_timer = None


class WebServer(uvicorn.Server):
    def __init__(self, *, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            "config.asgi:application",
            http=BoundedRequests,
            lifespan="on",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            # The settings alone say which proxies to trust.
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # What is loaded by now stays for good, and each full collection would stall on it.
        gc.collect()
        gc.freeze()
        sys.setswitchinterval(SWITCH_SECONDS)
        await super().startup(sockets)
        self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for open responses before it tells the application, and streams never end.
        hub.close_all()
        await super().shutdown(sockets)
