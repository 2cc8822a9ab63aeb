"""The site's settings as each process remembers them, so that a page needs no query for them."""

import math
from dataclasses import dataclass
from time import monotonic
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from core.models import DEFAULT_NAME, Founders, LegalPage, LegalText, Signup, SiteSettings


@dataclass(frozen=True)
class Site:
    name: str = DEFAULT_NAME
    welcome: str = ""
    signup: str = Signup.ANYBODY
    guests_may_play: bool = True
    founders: str = Founders.ACCOUNTS
    #: Those that are written in some language.
    legal_pages: tuple[LegalPage, ...] = ()

    @property
    def has_own_name(self) -> bool:
        return self.name != DEFAULT_NAME


@dataclass
class Reading:
    site: Site = Site()
    expires: float = -math.inf


last_reading = Reading()


def current_site() -> Site:
    """A change shows at once in the process that made it, and soon in the others."""
    now = monotonic()
    if now >= last_reading.expires:
        last_reading.site = _read()
        last_reading.expires = now + settings.SITE_SETTINGS_SECONDS
    return last_reading.site


def last_known_site() -> Site:
    """For the pages that must do without the database."""
    return last_reading.site


def _read() -> Site:
    row = SiteSettings.objects.first() or SiteSettings()
    written = set(LegalText.objects.values_list("page", flat=True))
    pages = tuple(page for page in LegalPage if page in written)
    return Site(row.name, row.welcome, row.signup, row.guests_may_play, row.founders, pages)


@receiver([post_save, post_delete], sender=SiteSettings)
@receiver([post_save, post_delete], sender=LegalText)
def _changed(**kwargs: Any) -> None:
    _expire()
    transaction.on_commit(_expire)  # Another thread may have read the old row meanwhile.


def _expire() -> None:
    last_reading.expires = -math.inf
