"""Rate limits. Each is a counter in the cache, which outlasts Redis: see `ops.cache`.

Ninja's throttles keep a list of times, which they read and write whole on each request. That is
slow at these rates, and loses counts between processes.
"""

import math
import time
from dataclasses import dataclass

from django.core.cache import cache
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class TooManyRequests(Exception):
    def __init__(self, message: str, *, wait: int) -> None:
        super().__init__(message)
        self.wait = wait


@dataclass
class Rate:
    name: str
    limit: int
    seconds: int
    refusal: StrOrPromise

    def spend(self, who: object) -> None:
        """Count one request, and raise `TooManyRequests` if it is past the limit."""
        now = time.time()
        key = self._key(who, now)
        try:
            count = cache.incr(key)
        except ValueError:  # Nothing has been counted in this period.
            cache.add(key, count := 1, timeout=2 * self.seconds)
        if count > self.limit:
            message = self.refusal % {"limit": self.limit, "seconds": self.seconds}
            raise TooManyRequests(message, wait=math.ceil(self.seconds - now % self.seconds))

    def forgive(self, who: object) -> None:
        cache.delete(self._key(who, time.time()))

    def _key(self, who: object, now: float) -> str:
        return f"api:{self.name}:{who}:{int(now // self.seconds)}"


#: For each user. An accepted move clears the count, so that no speed of play reaches it.
IDLE_REQUESTS = Rate(
    "idle",
    limit=1000,
    seconds=10,
    refusal=_("You have sent over %(limit)s requests in %(seconds)s seconds without a move."),
)
#: For each user.
NEW_MATCHES = Rate(
    "matches",
    limit=600,
    seconds=60,
    refusal=_("You have asked for over %(limit)s matches in %(seconds)s seconds."),
)
#: For each address.
WITHOUT_A_TOKEN = Rate(
    "anonymous",
    limit=600,
    seconds=60,
    refusal=_(
        "Your address has sent over %(limit)s requests without a token in %(seconds)s seconds."
    ),
)
#: For each address. Good tokens still pass, since a whole club may share one address.
BAD_TOKENS = Rate(
    "tokens",
    limit=120,
    seconds=60,
    refusal=_(
        "Your address has sent over %(limit)s requests without a valid token "
        "in %(seconds)s seconds."
    ),
)
