"""Notices by mail: into the outbox when they are due, and into words when they are sent."""

from collections import defaultdict
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts.mail import Letter, queue_mails
from accounts.mail.facts import Facts, facts_for
from accounts.models import Mail, Notice
from accounts.notices.channels import MAIL, take
from accounts.notices.kinds import KINDS, current_messages, needs_own_titles, title_for
from accounts.notices.quiet_hours import held_until


@transaction.atomic
def put_in_outbox(notice: Notice) -> None:
    """One letter for each address, since a club may have another than the account."""
    kind = KINDS[notice.kind]
    gathered, languages = defaultdict(list), {}
    for each in take(notice, MAIL, not_before=_after_the_push(notice)):
        reader = kind.reader(each)
        gathered[reader.address].append(each)
        languages[reader.address] = reader.language
    queue_mails(
        Letter(
            to=address,
            template=kind.template,
            context={"notices": [each.pk for each in notices]},
            # A turn is told anew after a pause, by a new row with the old key.
            key=f"{notices[0].key}:{notices[0].pk}" if kind.several else notices[0].key,
            user=notice.user,
            kind=kind.choice,
            language=languages[address],
        )
        for address, notices in gathered.items()
    )


def _after_the_push(notice: Notice) -> datetime | None:
    head_start = KINDS[notice.kind].head_start
    if not head_start or not notice.user.devices.exists():
        return None
    pushed_at = notice.pushed_at or notice.push_due
    return pushed_at + head_start if pushed_at else None


@facts_for("notice")
def notice_facts(mail: Mail) -> Facts | None:
    notices = Notice.objects.filter(pk__in=mail.context["notices"]).select_related("user")
    readers = {each: KINDS[each.kind].reader(each) for each in notices.order_by("pk")}
    messages = current_messages(
        notice
        for notice, reader in readers.items()
        if reader.address == mail.to and not notice.has_brought_back
    )
    if not messages:
        return None
    items = [(message, readers[notice]) for notice, message in messages.items()]
    first, reader = items[0]
    return {
        "title": title_for(messages),
        "items": items,
        "not_before": held_until(next(iter(messages)).user, timezone.now(), messages.values()),
        "is_mixed": needs_own_titles(messages),
        # For a template of one message.
        "facts": first.facts,
        "reader": reader,
    }
