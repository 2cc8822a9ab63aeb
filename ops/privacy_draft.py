"""A draft of the privacy notice, with this site's own configuration and the durations in force."""

import re
from datetime import timedelta

from django.conf import settings
from django.template import Context, Engine
from django.utils import timezone
from django.utils.translation import get_language

from accounts import cleanup, presence
from accounts.mail import outbox
from accounts.models import Receipt
from accounts.notices import writing
from core.site import current_site
from games.services.cleanup import IDLE_TIME, SEEKER_GONE_AFTER
from leagues.models import RosterImport
from leagues.services import join_requests
from ops.backups import storage

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


def privacy_draft() -> str:
    """Markdown, in the active language. Each language has a whole text of its own."""
    site = current_site()
    context = {
        "name": re.sub(r"([\\`*_\[\]<>&~|])", r"\\\1", site.name),
        "site": site,
        "sends_mail": bool(settings.EMAIL_URL),
        "mail_host": settings.EMAIL_HOST,
        "has_proxy": bool(settings.ALLAUTH_TRUSTED_PROXY_COUNT),
        "nightly_backups": settings.BACKUPS_KEPT,
        "other_backups": storage.KEPT,
        "days": {name: duration.days for name, duration in _lifetimes().items()},
        "hours": {
            "rate_limit": -(_longest_rate_limit() // -timedelta(hours=1)),
            "presence": presence.PRECISION // timedelta(hours=1),
            "upload": round((RosterImport().expires_at - timezone.now()) / timedelta(hours=1)),
        },
        "receipt_minutes": Receipt.LASTS // timedelta(minutes=1),
    }
    template = Engine.get_default().get_template(f"legal/privacy_draft.{get_language()}.md")
    return template.render(Context(context, autoescape=False)).strip()


def _lifetimes() -> dict[str, timedelta]:
    return {
        "session": timedelta(seconds=settings.SESSION_COOKIE_AGE),
        "csrf": timedelta(seconds=settings.CSRF_COOKIE_AGE),
        "language": timedelta(seconds=settings.LANGUAGE_COOKIE_AGE),
        "guest": cleanup.GUEST_TIME,
        "idle": IDLE_TIME,
        "seeker": SEEKER_GONE_AFTER,
        "join_request": join_requests.KEPT_FOR,
        "notice": writing.KEPT_FOR,
        "mail": outbox.KEPT_FOR,
    }


def _longest_rate_limit() -> timedelta:
    """Of periods that are written like the one in "10/5m/key"."""
    periods = re.findall(r"/(\d*)([smhd])\b", ",".join(settings.ACCOUNT_RATE_LIMITS.values()))
    return timedelta(seconds=max(int(count or 1) * _SECONDS[unit] for count, unit in periods))
