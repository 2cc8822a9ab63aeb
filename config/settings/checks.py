"""System checks for settings that can be read, but are wrong or do not go together."""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks

from config.settings.environment import names_read

MIN_TOKEN_LENGTH = 16
LOOPBACK = {"localhost", "127.0.0.1", "::1"}
PREFIX = "STAMMTISCH_"


@checks.register
def check_settings(**kwargs: Any) -> list[checks.CheckMessage]:
    return [*_addresses(), *_exposure(), *_spelling()]


@checks.register(checks.Tags.security, deploy=True)
def check_public_address(**kwargs: Any) -> list[checks.CheckMessage]:
    if settings.SITE_URL.startswith("https://"):
        return []
    sentence = "STAMMTISCH_URL is not an https address, so passwords travel unencrypted."
    return [checks.Warning(sentence, id="config.W001")]


def _addresses() -> Iterator[checks.CheckMessage]:
    if settings.DATABASE_URL and not urlsplit(settings.DATABASE_URL).path.strip("/"):
        yield checks.Error(
            "DATABASE_URL must end in the database's name, as in postgres://user@host/stammtisch.",
            id="config.E001",
        )
    number = urlsplit(settings.REDIS_URL).path.strip("/")
    if number and not number.isdecimal():
        yield checks.Error(
            "REDIS_URL must end in the database's number, as in redis://host:6379/0.",
            id="config.E002",
        )
    if os.environ.get("STAMMTISCH_MAIL_FROM") and not settings.EMAIL_URL:
        yield checks.Warning(
            "STAMMTISCH_MAIL_FROM is set, but no mail is sent without EMAIL_URL.", id="config.W002"
        )


def _exposure() -> Iterator[checks.CheckMessage]:
    if 0 < len(settings.METRICS_TOKEN) < MIN_TOKEN_LENGTH:
        yield checks.Error(
            f"STAMMTISCH_METRICS_TOKEN needs {MIN_TOKEN_LENGTH} characters or more, "
            "so that it cannot be guessed.",
            id="config.E003",
        )
    if settings.DEBUG and settings.SITE_URL:
        yield checks.Warning(
            "STAMMTISCH_DEBUG shows secrets and hidden tiles to visitors, "
            "so unset it on a site with a STAMMTISCH_URL.",
            id="config.W003",
        )
    if settings.SITE_URL.startswith("https://") and not settings.ALLAUTH_TRUSTED_PROXY_COUNT:
        yield checks.Warning(
            "STAMMTISCH_PROXIES is 0 though an https address needs a proxy, "
            "so all visitors share one rate limit.",
            id="config.W004",
        )
    mail = urlsplit(settings.EMAIL_URL)
    if mail.scheme == "smtp" and mail.password and mail.hostname not in LOOPBACK:
        yield checks.Warning(
            "EMAIL_URL sends its password unencrypted unless it begins with smtp+tls:// "
            "or smtp+ssl://.",
            id="config.W005",
        )


def _spelling() -> Iterator[checks.CheckMessage]:
    # Only near misses, since a proxy or a script may have variables of its own.
    known = [name.removeprefix(PREFIX) for name in names_read]
    for name in sorted(os.environ.keys() - names_read):
        if name.startswith(PREFIX) and (
            near := get_close_matches(name.removeprefix(PREFIX), known, n=1, cutoff=0.8)
        ):
            meant = near[0] if near[0] in names_read else PREFIX + near[0]
            yield checks.Warning(f"{name} is not a setting, but {meant} is.", id="config.W006")
