"""What a browser does below its pages: cookies, kept-alive connections, gzip and streams."""

import asyncio
import gzip
from collections import Counter
from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlencode

from django.conf import settings
from httptools import HttpResponseParser

from benchmarks.stack import LOOPBACK

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass
class Tally:
    """What a group of browsers has asked for. Streams count only by their bytes."""

    statuses: Counter[int] = field(default_factory=Counter)
    received: int = 0
    under_way: int = 0


class Answer:
    """Filled in by its parser. The status is 0 if no answer came."""

    def __init__(self) -> None:
        self.status, self.body, self.is_complete = 0, b"", False
        self.headers: dict[str, str] = {}
        self.cookies: dict[str, str] = {}

    @property
    def failed(self) -> bool:
        return self.status == 0 or self.status >= 500

    @property
    def text(self) -> str:
        is_packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers[name.decode().lower()] = value.decode()
        if name.lower() == b"set-cookie":
            key, _, content = value.decode().partition(";")[0].partition("=")
            self.cookies[key.strip()] = content

    def on_body(self, body: bytes) -> None:
        self.body += body

    def on_message_complete(self) -> None:
        self.is_complete = True


class Browser:
    """One person's, signed in. It has the static files in its cache."""

    def __init__(self, port: int, session: str, tally: Tally) -> None:
        self.port, self.tally = port, tally
        self.cookies = {settings.SESSION_COOKIE_NAME: session}
        self.idle: list[Connection] = []

    async def ask(
        self,
        path: str,
        form: Mapping[str, str] | None = None,
        *,
        headers: Mapping[str, str] = {},
        seconds: float = 300,
    ) -> Answer:
        """GET the path, or POST the form to it. Giving up or being cancelled hangs up."""
        answer = Answer()
        self.tally.under_way += 1
        try:
            with suppress(OSError):  # Time-outs too.
                async with asyncio.timeout(seconds):
                    answer = await self._send(self._request(path, form, headers))
        finally:
            self.tally.under_way -= 1
            self.tally.statuses[answer.status] += 1
        self.cookies |= answer.cookies
        return answer

    async def events(self, path: str, *, silence: float) -> AsyncGenerator[str, None]:
        """The names of a stream's events, until it breaks or falls silent."""
        with suppress(OSError):
            reader, writer = await asyncio.open_connection(LOOPBACK, self.port)
            try:
                writer.write(self._request(path, None, {"Accept": "text/event-stream"}))
                while line := await _line_within(reader, silence):
                    self.tally.received += len(line)
                    if line.startswith(b"HTTP/") and b" 200 " not in line:
                        return
                    if line.startswith(b"event:"):
                        yield line.removeprefix(b"event:").strip().decode()
            finally:
                writer.close()

    def close(self) -> None:
        while self.idle:
            self.idle.pop()[1].close()

    async def _send(self, request: bytes) -> Answer:
        while self.idle:
            with suppress(ConnectionError):  # The server has hung up on it meanwhile.
                return await self._exchange(self.idle.pop(), request)
        return await self._exchange(await asyncio.open_connection(LOOPBACK, self.port), request)

    async def _exchange(self, connection: Connection, request: bytes) -> Answer:
        (reader, writer), answer = connection, Answer()
        parser = HttpResponseParser(answer)
        try:
            writer.write(request)
            while not answer.is_complete:
                if not (data := await reader.read(2**16)):
                    raise ConnectionResetError
                self.tally.received += len(data)
                parser.feed_data(data)
        except BaseException:
            writer.close()
            raise
        answer.status = parser.get_status_code()
        self.idle.append(connection)
        return answer

    def _request(
        self, path: str, form: Mapping[str, str] | None, extra: Mapping[str, str]
    ) -> bytes:
        headers = {
            "Host": f"{LOOPBACK}:{self.port}",
            "Accept-Encoding": "gzip",
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
            **extra,
        }
        method, body = ("GET", "") if form is None else ("POST", urlencode(form))
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["Content-Length"] = str(len(body))
        lines = [f"{method} {path} HTTP/1.1", *map(": ".join, headers.items()), "", body]
        return "\r\n".join(lines).encode()


async def _line_within(reader: asyncio.StreamReader, seconds: float) -> bytes:
    async with asyncio.timeout(seconds):  # On Python 3.11, wait_for can swallow a cancellation.
        return await reader.readline()
