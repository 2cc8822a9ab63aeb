"""Where somebody's mail goes, and in which language and zone it is written."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone, translation

from accounts.models import User


class Reader(NamedTuple):
    address: str
    #: The link that takes this reader to what the mail is about.
    path: str
    #: Whether that link signs them in.
    is_personal: bool = False
    #: For a reader who has no language of their own.
    language: str = ""


def confirmed_address(user: User) -> str:
    """Anybody can type a stranger's address, so one counts only once its owner has answered."""
    # Sifted here, so that a list of users can prefetch them.
    confirmed = [each for each in user.emailaddress_set.all() if each.verified]
    return max(confirmed, key=attrgetter("primary")).email if confirmed else ""


@contextmanager
def readers_locale(user: User | None, fallback: str) -> Iterator[None]:
    """Here alone are the language and zone of a mail or a push chosen."""
    language = (user and user.language) or fallback or settings.LANGUAGE_CODE
    zone = user.time_zone if user else ""
    with translation.override(language), timezone.override(zone or None):
        yield
