"""Writes each line of the log, whoever logged it, without secrets and hidden state."""

import logging
import re
import smtplib
import sqlite3
import traceback
from collections.abc import Iterator
from types import TracebackType
from urllib.parse import unquote, urlsplit

import psycopg
from django import db
from django.conf import settings
from django.core.exceptions import DisallowedHost, ImproperlyConfigured
from django.template import TemplateDoesNotExist
from kombu.exceptions import KombuError
from redis import RedisError

from games.thinking import ThinkingFailed

#: Any other error may quote a hand, a link or a code. These do not in their first line, though
#: PostgreSQL goes on to quote the row.
DISCREET = (
    *(db.OperationalError, db.InterfaceError, db.IntegrityError, db.ProgrammingError),
    *(psycopg.OperationalError, sqlite3.OperationalError, RedisError, KombuError),
    *(smtplib.SMTPAuthenticationError, smtplib.SMTPConnectError, smtplib.SMTPNotSupportedError),
    *(smtplib.SMTPServerDisconnected, ConnectionError, TimeoutError),
    *(DisallowedHost, ImproperlyConfigured, ImportError, TemplateDoesNotExist, ThinkingFailed),
)
# A password may stand before a URL's host, and a token after it.
_URL = re.compile(r"://(?:[^\s/]*@)?([^\s/?#]*)\S*")
# A match's whole id is its invitation. The site itself names a match by these eight digits.
_UUID = re.compile(r"([0-9a-f]{8})(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # A copy, since other handlers share the record and cache their text on it.
        own = logging.makeLogRecord(vars(record) | {"exc_info": None, "exc_text": None})
        _, error, frames = record.exc_info or (None, None, None)
        if isinstance(own.args, tuple):
            own.args = tuple(describe(a) if isinstance(a, BaseException) else a for a in own.args)
        elif own.args and error and "exc" in own.args:
            own.args = {**own.args, "exc": describe(error)}  # Celery's report of a failed task.
        text = super().format(own)
        if error:
            text = text.replace(repr(error), describe(error))
            text += "\n" + "\nwhich followed:\n".join(_tracebacks(error, frames))
        return hide_secrets(text)


def describe(error: BaseException) -> str:
    """An error's kind, and its words only if they are known to be harmless."""
    kind = type(error).__name__
    if isinstance(error, DISCREET):
        first_line = str(error).partition("\n")[0]
        return f"{kind}: {first_line}"
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return f"{kind}: {error.strerror}"
    return kind


def hide_secrets(text: str) -> str:
    text = _UUID.sub(r"\1", _URL.sub(r"://\1", text))
    urls = (settings.DATABASE_URL, settings.REDIS_URL, settings.EMAIL_URL)
    passwords = [urlsplit(url).password or "" for url in urls]
    secrets = {*passwords, *map(unquote, passwords), settings.METRICS_TOKEN}
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        text = text.replace(secret, "***")
    return text


def _tracebacks(error: BaseException | None, frames: TracebackType | None) -> Iterator[str]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        lines = traceback.format_tb(frames or error.__traceback__)
        yield "".join(["Traceback (most recent call last):\n", *lines, describe(error)])
        context = None if error.__suppress_context__ else error.__context__
        error, frames = error.__cause__ or context, None
