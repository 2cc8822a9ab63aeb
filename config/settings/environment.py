"""What the other settings modules share: the environment, the data folder and the profile."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from core.domains import ascii_domain

#: Lets config.settings.checks recognise a misspelt variable.
names_read: set[str] = set()

_HOST = re.compile(r"^(\w[\w+]*://(?:[^/?#]*@)?)([^/?#:]+)")


def text(name: str) -> str:
    """Read a variable as it stands. Unset and empty mean the same."""
    names_read.add(name)
    return os.environ.get(name, "").strip()


def count(name: str, *, default: int) -> int:
    value = text(name) or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def address(name: str, *schemes: str) -> str:
    """Read a URL, with its host in ASCII. No error repeats it, since it may hold a password."""
    value = text(name)
    if value and not value.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise ImproperlyConfigured(f"{name} must begin with {schemes[0]}://.")
    try:
        _ = urlsplit(value).port
        return _HOST.sub(lambda found: found[1] + ascii_domain(found[2]), value)
    except ValueError:
        raise ImproperlyConfigured(f"{name} has a malformed host or port.") from None


DATA_DIR = (
    Path(text("STAMMTISCH_DATA") or user_data_path("stammtisch", appauthor=False))
    .expanduser()
    .resolve()
)
DATABASE_URL = address("DATABASE_URL", "postgres", "postgresql")
REDIS_URL = address("REDIS_URL", "redis", "rediss")

# Starts every key, queue and channel, so that several sites can share one Redis.
REDIS_PREFIX = text("STAMMTISCH_REDIS_PREFIX") or "stammtisch"
