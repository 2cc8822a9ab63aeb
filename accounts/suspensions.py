"""Shutting somebody out of their account, and letting them in again."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import ActionRefused, Conflict


def suspended_users() -> QuerySet[User]:
    """Those for whom `is_suspended` holds."""
    lasts = Q(suspended_until=None) | Q(suspended_until__gt=timezone.now())
    return User.objects.filter(lasts, suspended_at__isnull=False)


@transaction.atomic
def suspend_account(*, user: User, until: datetime | None) -> None:
    """It locks the user. Their sessions end in `accounts.turning_away`, each as it comes back."""
    user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    if user.is_superuser or user.is_staff:
        raise ActionRefused(_("An administrator cannot be suspended."))
    if user.is_suspended:
        raise Conflict(_("%(name)s is already suspended.") % {"name": user})
    if until and until <= timezone.now():
        raise ActionRefused(_("A suspension must end in the future."))
    user.suspended_at, user.suspended_until = timezone.now(), until
    user.save(update_fields=["suspended_at", "suspended_until"])
    user.api_tokens.update(is_ended=True)
    user.devices.all().delete()


@transaction.atomic
def end_suspension(*, user: User, until: datetime | None) -> None:
    """End the one that was to last `until`, if it still holds. It locks the user."""
    user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    if user.is_suspended and user.suspended_until == until:
        user.suspended_until = timezone.now()
        user.save(update_fields=["suspended_until"])
