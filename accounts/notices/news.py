"""Notices on the home page, where each stays until its reader has seen it."""

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import Notice, User
from accounts.notices.kinds import KINDS, Message, current_messages

MAX_SHOWN = 8
#: So many of the latest are looked up, since some will have been overtaken.
MAX_READ = 20


def news_for(user: User) -> list[tuple[Notice, Message]]:
    """The latest first."""
    messages = current_messages(_unseen_news(user).order_by("-pk")[:MAX_READ])
    return sorted(messages.items(), key=lambda pair: -pair[0].pk)[:MAX_SHOWN]


def clear_news(user: User, *, up_to: int) -> None:
    """What has come since the page was shown stays."""
    _unseen_news(user).filter(pk__lte=up_to).update(seen_at=timezone.now())


def note_visit(user: User, path: str | None = None) -> None:
    """The reader has opened that page, or else the home page, to which a gathered push leads."""
    unseen = user.notices.filter(Q(seen_at=None) | Q(seen_at__lt=F("pushed_at")))
    if path:
        shown = unseen.filter(Q(kind__in=_news_kinds()) | Q(pushed_at__isnull=False), path=path)
    else:
        shown = unseen.exclude(pushed_at=None).exclude(kind__in=_news_kinds())
    if shown.exists():  # Looking first spares SQLite a write lock.
        shown.update(seen_at=timezone.now())


def _unseen_news(user: User) -> QuerySet[Notice]:
    return user.notices.filter(seen_at=None, kind__in=_news_kinds())


def _news_kinds() -> list[str]:
    return [name for name, kind in KINDS.items() if kind.is_news]
