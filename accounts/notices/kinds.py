"""What a kind of notice is, and how a stored notice becomes words."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.utils import timezone

from accounts.mail.readers import Reader
from accounts.models import MailKind, Notice


class Message(NamedTuple):
    """What a notice says now, as plain text in the active language."""

    title: str
    text: str = ""
    #: When it is of no more use.
    deadline: datetime | None = None
    #: A push replaces an older one with the same topic. The default is its kind and its page.
    topic: str = ""
    #: Whether addresses in the text become links. A name that looks like one must not.
    has_links: bool = False
    #: For a kind that has a mail template of its own.
    facts: Mapping[str, Any] | None = None


#: Gives None once events have overtaken the notice, or it is no longer its reader's business.
LookUp = Callable[[Notice], Message | None]


@dataclass(frozen=True, kw_only=True)
class Kind:
    look_up: LookUp
    #: The `MailKind` that turns it off.
    choice: str
    #: Where its mail goes, and the language for a reader who has none.
    reader: Callable[[Notice], Reader]
    #: The title for so many at once. Without it, they are never gathered.
    several: Callable[[int], str] | None = None
    #: Whether it waits a little for others to join it, and for a reader who is there to act.
    waits: bool = False
    #: Whether the home page lists it until it is seen. What needs an answer is in `waiting`.
    is_news: bool = False
    #: Whether it goes to a whole club at once, and so gives way to all others.
    is_bulk: bool = False
    #: How long a push has to bring its reader back before the mail goes.
    head_start: timedelta = timedelta()
    #: A folder in templates/mail/.
    template: str = "notice"


KINDS: dict[str, Kind] = {}


def notice_kind(name: str, **traits: Any) -> Callable[[LookUp], LookUp]:
    """Define a kind by its look-up. The traits are the other fields of `Kind`."""

    def register(look_up: LookUp) -> LookUp:
        KINDS[name] = Kind(look_up=look_up, **traits)
        return look_up

    return register


def current_messages(notices: Iterable[Notice]) -> dict[Notice, Message]:
    """Those that still hold, the nearest deadline first."""
    now = timezone.now()
    found = [
        (notice, message)
        for notice in notices
        if _may_be_told(notice)
        and (message := KINDS[notice.kind].look_up(notice))
        and (message.deadline is None or message.deadline > now)
    ]
    return dict(sorted(found, key=lambda pair: (not pair[1].deadline, pair[1].deadline or now)))


def title_for(messages: dict[Notice, Message]) -> str:
    """For messages of one kind."""
    notice, message = next(iter(messages.items()))
    several = KINDS[notice.kind].several
    return several(len(messages)) if several and len(messages) > 1 else message.title


def needs_own_titles(messages: dict[Notice, Message]) -> bool:
    """Whether the title for all of them leaves out what theirs say."""
    notice, message = next(iter(messages.items()))
    several = KINDS[notice.kind].several
    return several is not None and len(messages) > 1 and several(1) != message.title


def _may_be_told(notice: Notice) -> bool:
    """Somebody who is suspended still hears of rulings, and of nothing else."""
    user = notice.user
    return user.can_take_part or (user.is_active and KINDS[notice.kind].choice == MailKind.RULING)
