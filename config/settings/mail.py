"""The mail server, and who mail and push come from."""

import re
from email.utils import parseaddr
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

from config.settings.environment import address, text
from config.settings.security import SITE_URL
from core.domains import with_ascii_domain

_PORTS = {"smtp+tls": 587, "smtp+ssl": 465, "smtp": 25}

# "" means that the site sends no mail. "smtps" is refused: programs disagree on what it means.
EMAIL_URL = address("EMAIL_URL", *_PORTS)
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
EMAIL_TIMEOUT = 10

_site = urlsplit(SITE_URL).hostname or "localhost"
# Whom a push service writes to about trouble. Apple refuses an address at a local name.
PUSH_CONTACT = text("STAMMTISCH_PUSH_CONTACT").removeprefix("mailto:") or f"stammtisch@{_site}"
if not re.fullmatch(r"[^\s@<>]+@[^\s@<>]+", PUSH_CONTACT):
    raise ImproperlyConfigured(
        f"STAMMTISCH_PUSH_CONTACT must be an address such as a@club.example, not {PUSH_CONTACT!r}."
    )

if EMAIL_URL:
    _url = urlsplit(EMAIL_URL)
    if not _url.hostname or _url.path.strip("/") or _url.query or _url.fragment:
        raise ImproperlyConfigured(
            "EMAIL_URL must look like smtp+tls://user:password@host:587. "
            "In the password, write / as %2F, ? as %3F and # as %23."
        )
    _server = Env.email_url_config(EMAIL_URL)
    EMAIL_BACKEND = _server["EMAIL_BACKEND"]
    EMAIL_HOST = _url.hostname
    EMAIL_PORT = _url.port or _PORTS[_url.scheme]
    # Not django-environ's reading, in which a plus sign is a space.
    EMAIL_HOST_USER = unquote(_url.username or "")
    EMAIL_HOST_PASSWORD = unquote(_url.password or "")
    EMAIL_USE_TLS = _server.get("EMAIL_USE_TLS", False)
    EMAIL_USE_SSL = _server.get("EMAIL_USE_SSL", False)

    _own = EMAIL_HOST_USER if "@" in EMAIL_HOST_USER else f"stammtisch@{_site}"
    _sender = text("STAMMTISCH_MAIL_FROM") or f"Stammtisch <{_own}>"
    try:
        DEFAULT_FROM_EMAIL = with_ascii_domain(_sender)
    except ValueError:
        raise ImproperlyConfigured("STAMMTISCH_MAIL_FROM has a malformed domain.") from None
    _mailbox, _, _domain = parseaddr(DEFAULT_FROM_EMAIL)[1].partition("@")
    if not (_mailbox and _domain and DEFAULT_FROM_EMAIL.isprintable()):
        raise ImproperlyConfigured(
            "STAMMTISCH_MAIL_FROM must be an address such as Our club <games@club.example>, "
            f"not {DEFAULT_FROM_EMAIL!r}."
        )
