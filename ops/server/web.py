"""The web server."""

import gc
import socket
from collections.abc import Callable

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from core.live import hub

MAX_HEADER_BYTES = 64 * 1024


class BoundedHeaders(HttpToolsProtocol):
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


class WebServer(uvicorn.Server):
    def __init__(self, *, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            "config.asgi:application",
            http=BoundedHeaders,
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
        await super().startup(sockets)
        self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for open responses before it tells the application, and streams never end.
        hub.close_all()
        await super().shutdown(sockets)
