"""Declining a request's offer of another protocol, such as the `Upgrade: h2c` of Java's client.

httptools takes all that follows such a request's head for the new protocol, and so loses the body.
The head is therefore parsed again, without the offer.
"""

from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class DeclinedUpgrades(HttpToolsProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.parser = _Parser(self)

    def on_headers_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()


class _Parser(httptools.HttpRequestParser):
    def __init__(self, protocol: DeclinedUpgrades) -> None:
        super().__init__(protocol)
        self.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn does.
        self.protocol = protocol

    def feed_data(self, data: Any) -> None:
        try:
            super().feed_data(data)
        except httptools.HttpParserUpgrade as offer:
            if self.get_method() == b"CONNECT":
                raise httptools.HttpParserError from offer
            rest = self._head_without_offer() + data[offer.args[0] :]
            self.protocol.parser = _Parser(self.protocol)
            self.protocol.parser.feed_data(rest)

    def _head_without_offer(self) -> bytes:
        version = self.get_http_version().encode()
        start = b"%s %s HTTP/%s" % (self.get_method(), self.protocol.url, version)
        fields = [b": ".join(field) for field in self.protocol.headers if field[0] != b"upgrade"]
        return b"\r\n".join([start, *fields, b"", b""])
