"""Putting mail into the outbox, and taking it out unsent."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Mail, User

GIVE_UP_AFTER = timedelta(days=3)
#: For this long a key is remembered, and a failure can be looked up.
KEPT_FOR = timedelta(days=30)


class Letter(NamedTuple):
    to: str
    #: A folder in templates/mail/.
    template: str
    #: JSON.
    context: dict[str, Any]
    #: Names the occasion and the reader. A second letter with the same key is ignored.
    key: str
    user: User | None
    #: When it would be no use any more.
    expires_at: datetime | None = None
    #: A `MailKind`, unless the reader has asked for this very mail.
    kind: str = ""
    #: For a reader who has no language of their own.
    language: str = ""


def queue_mail(
    *,
    to: str,
    template: str,
    context: dict[str, Any],
    key: str,
    user: User | None,
    expires_at: datetime | None = None,
    kind: str = "",
    language: str = "",
) -> None:
    queue_mails([Letter(to, template, context, key, user, expires_at, kind, language)])


def queue_mails(letters: Iterable[Letter]) -> None:
    """Without a mail server or an address, a letter is not kept."""
    if not settings.EMAIL_URL:
        return
    latest = timezone.now() + GIVE_UP_AFTER
    Mail.objects.bulk_create(
        (
            Mail(**letter._asdict() | {"expires_at": min(letter.expires_at or latest, latest)})
            for letter in letters
            if letter.to
        ),
        ignore_conflicts=True,
    )


def drop_mails(*, key_prefix: str) -> None:
    """Events have overtaken these mails, so those that still wait are not sent."""
    waiting = Mail.objects.filter(due__isnull=False, key__startswith=key_prefix)
    waiting.update(status=Mail.Status.DROPPED, due=None, context={})


def held_mail() -> QuerySet[Mail]:
    """What waits because the mail server has not taken it, the freshest first."""
    return Mail.objects.filter(due__isnull=False).exclude(error="").order_by("attempts", "-due")


def forget_old_mails() -> None:
    old = Mail.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    if old.exists():  # Looking first spares SQLite a write lock each second.
        old.delete()
