"""The account itself, its addresses, tokens, devices, notices and mail. See accounts.privacy."""

from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Q
from django.utils import timezone

from accounts.administrators import NEEDS_ONE, are_the_last_administrators
from accounts.guests import new_guest
from accounts.mail.preferences import mailbox_of, wanted_kinds
from accounts.models import Block, Mail, User
from core.names import is_label_of

#: Under these keys, a mail's context names people.
_NAMING = {"name", "author", "arbiter", "successor", "opponents", "champions"}


def export(user: User) -> dict[str, Any]:
    fields = [
        *("name", "username", "email", "language", "time_zone", "public_id"),
        *("quiet_from", "quiet_until", "unwanted_push", "is_ranked", "last_seen"),
        *("is_guest", "is_staff", "is_superuser", "date_joined", "last_login"),
        *("suspended_at", "suspended_until", "barred_names"),
    ]
    return {
        "account": {field: getattr(user, field) for field in fields},
        "addresses": list(EmailAddress.objects.filter(user=user).values("email", "verified")),
        "mail_wanted": wanted_kinds(mailbox_of(user.email)) if user.email else [],
        "api_tokens": list(user.api_tokens.values("name", "created_at", "last_used_at")),
        "mails": list(user.mails.values("to", "subject", "template", "status", "created_at")),
        "notices": list(user.notices.values("kind", "path", "created_at", "pushed_at", "seen_at")),
        # Without the endpoint and keys, with which a reader of the file could write to the device.
        "devices": list(user.devices.values("name", "created_at", "tried_at", "is_failing")),
        "blocks": list(user.blocks.values("blocked__name", "created_at")),
        "recent_forms": list(user.receipts.values("created_at", "location", "messages")),
    }


def obstacles(user: User) -> list[str]:
    return [str(NEEDS_ONE)] if are_the_last_administrators(user) else []


def erase(user: User, *, alias: str) -> None:
    EmailAddress.objects.filter(user=user).delete()
    user.api_tokens.all().delete()
    user.mails.all().delete()
    user.notices.all().delete()
    user.devices.all().delete()
    Block.objects.filter(Q(blocker=user) | Q(blocked=user)).delete()
    user.receipts.all().delete()
    user.groups.clear()
    user.user_permissions.clear()
    rename(user, alias=alias)
    # A new row under the old key, so that no field can be forgotten.
    empty = new_guest(alias)
    empty.pk, empty.is_active, empty.deleted_at = user.pk, False, timezone.now()
    if user.is_suspended:  # Or their browser could start afresh.
        empty.suspended_at, empty.suspended_until = user.suspended_at, user.suspended_until
    empty.save(force_update=True)


def rename(user: User, *, alias: str) -> None:
    rename_in_waiting_mail(user.name, alias=alias)
    LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk)
    ).update(object_repr=alias)
    user.name = alias
    user.save(update_fields=["name"])


def rename_in_waiting_mail(name: str, *, alias: str) -> None:
    """Mail that has gone keeps only its subject, and loses that if the name is in it."""

    def renamed(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {inner: renamed(each, inner) for inner, each in value.items()}
        if isinstance(value, list):
            return [renamed(each, key) for each in value]
        is_theirs = key in _NAMING and is_label_of(str(value), name)
        return alias if is_theirs else value

    Mail.objects.filter(subject__contains=name).update(subject="")
    waiting = Mail.objects.filter(due__isnull=False)
    for pk, context in waiting.values_list("pk", "context"):
        if (changed := renamed(context)) != context:
            waiting.filter(pk=pk).update(context=changed)
