"""Writing notices down, which is one INSERT, and forgetting old ones."""

from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from accounts.cleanup import delete_in_batches
from accounts.models import Notice
from accounts.notices.channels import MAIL, PUSH
from accounts.notices.kinds import KINDS

KEPT_FOR = timedelta(days=30)


def notify(notices: Iterable[Notice], *, by_push: bool = True, by_mail: bool = True) -> None:
    """Each needs its key, user, kind, params and path."""
    rows, now = list(notices), timezone.now()
    for notice in rows:
        waits = KINDS[notice.kind].waits
        if by_push:
            notice.push_due = now + PUSH.wait * waits
        if by_mail and settings.EMAIL_URL:
            notice.mail_due = now + MAIL.wait * waits
    Notice.objects.bulk_create(rows, ignore_conflicts=True)


def forget_old_notices() -> None:
    delete_in_batches(Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR))
