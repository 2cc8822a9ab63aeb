from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import guest_merged


@receiver(guest_merged)
def keep_a_guests_cases(*, guest: User, user: User, **kwargs: Any) -> None:
    """Signing in sheds no ruling. A guest who is still a member was somebody else's link."""
    if not guest.memberships.exists():
        guest.cases.update(person=user)
        guest.reports.update(reporter=user)
