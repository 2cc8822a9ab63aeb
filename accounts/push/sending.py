"""Taking notices to push services, outside any transaction."""

import json
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.mail.readers import readers_locale
from accounts.models import Device, Notice, Push, User
from accounts.notices.channels import PUSH, notices_of, take
from accounts.notices.kinds import KINDS, Message, current_messages, needs_own_titles, title_for
from accounts.notices.quiet_hours import held_until
from accounts.notices.waiting import waiting_for
from accounts.push.keys import encrypt
from core import guarded_client
from core.sweeping import back_off, claim, sweep

#: For a message without a deadline.
USUAL_LIFE = timedelta(days=3)
#: The longest that push services keep one.
LONGEST_LIFE = timedelta(days=28)
#: With less time than this, a message may wake a phone that is saving its battery.
URGENT = timedelta(hours=1)
#: In characters, which keeps any message below the 4,096 bytes that a service must take.
MAX_TITLE, MAX_BODY = 150, 500


def send_due_pushes() -> None:
    due = Notice.objects.filter(push_due__lte=timezone.now())
    if due.exists():  # Looking first spares SQLite a write lock.
        due.exclude(user__in=Device.objects.values("user")).update(push_due=None)
    elif not Push.objects.filter(due__lte=timezone.now()).exists():
        return
    pushes = Push.objects.select_related("device__user")
    for is_bulk in False, True:
        sweep(notices_of(is_bulk=is_bulk), _put_in_outbox, column="push_due")
        sweep(pushes.filter(is_bulk=is_bulk), _send)


@transaction.atomic
def _put_in_outbox(notice: Notice) -> None:
    if notices := [each.pk for each in take(notice, PUSH)]:
        is_bulk = KINDS[notice.kind].is_bulk
        Push.objects.bulk_create(
            Push(device=device, notices=notices, is_bulk=is_bulk)
            for device in notice.user.devices.all()
        )


def _send(push: Push) -> None:
    if not claim(push):
        return
    row, device, user = Push.objects.filter(pk=push.pk), push.device, push.device.user
    # Read again, since an earlier row of this sweep may have changed it.
    busy_until = Device.objects.filter(pk=device.pk).values_list("busy_until", flat=True).first()
    notices = [each for each in user.notices.filter(pk__in=push.notices) if _is_wanted(each, user)]
    language = KINDS[notices[0].kind].reader(notices[0]).language if notices else ""
    with readers_locale(user, language):
        messages = current_messages(notices)
        now, ends = timezone.now(), [_end_of(*pair) for pair in messages.items()]
        if not ends or max(ends) <= now:
            row.delete()
            return
        due = held_until(user, max(now, busy_until or now), messages.values())
        if due > now:
            row.update(due=due, attempts=push.attempts)
            return
        reply = _post(device, messages, [end - now for end in ends])
    now, devices = timezone.now(), Device.objects.filter(pk=device.pk)
    if reply.status in (404, 410) or reply.is_private:
        devices.delete()
        return
    has_arrived = 200 <= reply.status < 300
    devices.update(tried_at=now, is_failing=not has_arrived)
    if has_arrived:
        Notice.objects.filter(pk__in=[each.pk for each in messages]).update(pushed_at=now)
    if reply.is_busy or not reply.status:
        again = now + max(back_off(push.attempts + 1), reply.wait)
        row.update(due=again)
        devices.update(busy_until=again)
    else:
        row.delete()


def _is_wanted(notice: Notice, user: User) -> bool:
    kind = KINDS[notice.kind]
    return kind.choice not in user.unwanted_push and not (kind.is_news and notice.seen_at)


def _end_of(notice: Notice, message: Message) -> datetime:
    return min(message.deadline or notice.created_at + USUAL_LIFE, notice.created_at + LONGEST_LIFE)


def _post(
    device: Device, messages: dict[Notice, Message], lives: list[timedelta]
) -> guarded_client.Reply:
    notice, first = next(iter(messages.items()))
    topic, path, text = first.topic or f"{notice.kind}:{notice.path}", notice.path, first.text
    if len(messages) > 1:
        topic, path = notice.kind, reverse(settings.LOGIN_REDIRECT_URL)
        lines = [
            each.title if needs_own_titles(messages) else each.text for each in messages.values()
        ]
        text = "\n".join(line.partition("\n")[0] for line in lines)
    # The service can read a topic. It takes 32 characters, and Apple refuses some other lengths.
    tag = salted_hmac("accounts.push.topic", f"{notice.user_id}:{topic}").hexdigest()[:32]
    payload = {
        "title": _cut(title_for(messages), MAX_TITLE),
        "body": _cut(text, MAX_BODY),
        "path": path,
        "tag": tag,
        "waiting": len(waiting_for(device.user)),
    }
    body, headers = encrypt(json.dumps(payload, ensure_ascii=False).encode(), device)
    headers |= {
        "TTL": str(int(max(lives).total_seconds())),
        "Topic": tag,
        "Urgency": "high" if min(lives) <= URGENT else "normal",
    }
    return guarded_client.post(device.endpoint, data=body, headers=headers)


def _cut(text: str, length: int) -> str:
    """Django's `Truncator` would not count combining marks, of which a text can hold any number."""
    return text if len(text) <= length else f"{text[: length - 1]}…"
