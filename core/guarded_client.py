"""One request to an address that a user gave, and so cannot be trusted."""

import logging
from datetime import timedelta
from ipaddress import ip_address
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

import requests
from django.utils import timezone
from django.utils.http import parse_http_date_safe
from requests_hardened.client import HTTPSession
from requests_hardened.config import Config
from requests_hardened.ip_filter import InvalidIPAddress

logger = logging.getLogger(__name__)

GUARDS = Config(
    ip_filter_enable=True,
    ip_filter_allow_loopback_ips=False,
    never_redirect=True,
    default_timeout=(5, 5),
    user_agent_override="Stammtisch",
)
#: For the whole request. The time-outs above start afresh with each byte that trickles in.
MAX_SECONDS = 12.0
LONGEST_WAIT = timedelta(days=1)
_LOCAL_ENDINGS = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


class Reply(NamedTuple):
    #: 0 if none came.
    status: int = 0
    #: How long the server asks to be left alone.
    wait: timedelta = timedelta()
    #: The address leads to a private network, so nothing was sent.
    is_private: bool = False

    @property
    def is_busy(self) -> bool:
        return self.status in (408, 429) or self.status >= 500


def post(url: str, **content: Any) -> Reply:
    """`content` goes to `requests`."""
    replies: SimpleQueue[Reply] = SimpleQueue()
    Thread(target=lambda: replies.put(_request(url, content)), daemon=True).start()
    try:
        return replies.get(timeout=MAX_SECONDS)
    except Empty:
        return Reply()


def is_private_host(host: str) -> bool:
    """What is plain without asking. Where a name leads is checked at each request."""
    try:
        address = ip_address(host)
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_ENDINGS)
    return not address.is_global or address.is_multicast


def _request(url: str, content: dict[str, Any]) -> Reply:
    try:
        with HTTPSession(GUARDS) as session:
            # A proxy would get round the address check, and .netrc holds the operator's passwords.
            session.trust_env = False
            response = session.post(url, stream=True, hooks={"response": _hang_up}, **content)
    except InvalidIPAddress:
        return Reply(is_private=True)
    except Exception as error:
        # Only its type is logged, since its text repeats the address.
        logger.warning("A webhook or push service could not be reached: %s", type(error).__name__)
        return Reply()
    return Reply(response.status_code, _wait(response.headers.get("Retry-After", "")))


def _hang_up(response: requests.Response, **kwargs: Any) -> None:
    """The body is not needed, and may have no end."""
    response.close()


def _wait(header: str) -> timedelta:
    """Retry-After holds seconds or a date."""
    try:
        seconds = float(header)
    except ValueError:
        seconds = (parse_http_date_safe(header) or 0) - timezone.now().timestamp()
    return timedelta(seconds=min(seconds, LONGEST_WAIT.total_seconds()) if seconds > 0 else 0)
