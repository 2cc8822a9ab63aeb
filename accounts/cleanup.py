"""Deleting sessions, receipts and guests that nobody will come back for."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, ManyToOneRel, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import Receipt, User
from accounts.suspensions import suspended_users
from core.database_errors import is_outage

logger = logging.getLogger(__name__)

GUEST_TIME = timedelta(days=30)
BATCH = 500
#: For each kind of row. What is left waits for the next hour.
CLEARING_TIME = timedelta(seconds=10)


def clear_each(rows: QuerySet[Any], work: Callable[[QuerySet[Any]], object]) -> None:
    """Hand `work` one row at a time, in a transaction, as a query that is empty if it was revived.

    A row that raises is passed over, so that it cannot hold up the others.
    """
    ends = timezone.now() + CLEARING_TIME
    keys = rows.order_by("pk").values_list("pk", flat=True)
    batch = list(keys[:BATCH])
    while batch:
        for key in batch:
            try:
                with transaction.atomic():
                    rows.model._default_manager.select_for_update().filter(pk=key).exists()
                    work(rows.filter(pk=key))
            except Exception as error:
                if is_outage(error):
                    raise  # The database is at fault, not the row.
                logger.exception("Could not clear away %s %s.", rows.model._meta.label, key)
            if timezone.now() > ends:
                return
        batch = list(keys.filter(pk__gt=batch[-1])[:BATCH])


def delete_in_batches(rows: QuerySet[Any]) -> None:
    """For rows that nothing points at, and nothing can revive."""
    ends = timezone.now() + CLEARING_TIME
    while timezone.now() <= ends and (keys := list(rows.values_list("pk", flat=True)[:BATCH])):
        rows.filter(pk__in=keys).delete()


def clear_sessions() -> None:
    delete_in_batches(Session.objects.filter(expire_date__lt=timezone.now()))


def clear_receipts() -> None:
    delete_in_batches(Receipt.objects.filter(created_at__lt=timezone.now() - Receipt.LASTS))


def clear_guests() -> None:
    """A guest stays while any row of any app points at them, such as a seat or a membership."""
    before = timezone.now() - GUEST_TIME
    guests = User.objects.filter(is_guest=True, date_joined__lt=before)
    guests = guests.exclude(last_login__gte=before).exclude(pk__in=suspended_users())
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            rows = relation.field.model._default_manager
            guests = guests.filter(~Exists(rows.filter(**{relation.field.name: OuterRef("pk")})))
    clear_each(guests, QuerySet.delete)
