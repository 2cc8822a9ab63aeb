"""Who runs the site. An administrator has both of Django's flags, staff and superuser."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User

NEEDS_ONE = _("The site needs an administrator. First make somebody else one.")


def is_administrator(user: User) -> bool:
    return user.is_staff and user.is_superuser


def administrators() -> QuerySet[User]:
    """Those who can get in."""
    return User.objects.filter(is_active=True, is_staff=True, is_superuser=True)


def are_the_last_administrators(*users: User) -> bool:
    """Whether the site has administrators, and would have none without these."""
    present = set(administrators())
    return bool(present) and present <= set(users)


def lock_with_administrators(user: User) -> User:
    """Read the user afresh. The administrators are locked too, lest the last two leave at once."""
    rows = User.objects.filter(Q(pk=user.pk) | Q(is_superuser=True)).order_by("pk")
    return {row.pk: row for row in rows.select_for_update(no_key=True)}[user.pk]
