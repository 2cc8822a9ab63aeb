"""Claiming a post before it acts, so that its twin in any process waits for its answer."""

import time
from datetime import timedelta

from django.utils import timezone

from accounts.models import Receipt

#: A post that has no answer after this long has died with its process.
LOST_AFTER = timedelta(minutes=1)
PATIENCE_SECONDS = 10
LOOK_EVERY_SECONDS = 0.1


def claim(digest: str) -> Receipt:
    """A new receipt without a status, which the caller must fill in or delete, or an answered one.

    No lock is held while the caller acts, or while this waits. Raises TimeoutError if the twin
    is still at work.
    """
    gives_up = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < gives_up:
        receipt, is_new = Receipt.objects.get_or_create(digest=digest)
        age = timezone.now() - receipt.created_at
        if is_new or (receipt.status and age < Receipt.LASTS):
            return receipt
        if receipt.status or age > LOST_AFTER:
            receipt.delete()
        else:
            time.sleep(LOOK_EVERY_SECONDS)
    raise TimeoutError
