"""The one-time link that creates the first administrator."""

from django.db import transaction
from django.http import Http404
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from accounts.models import SetupLink, User


def first_admin_path() -> str | None:
    """The link's path, which stays the same until it is used. None if there is an administrator."""
    if _has_admin():
        return None
    link, _created = SetupLink.objects.get_or_create()
    return reverse("accounts:setup", args=[link.token])


def check_token(token: str) -> None:
    """Raise Http404 unless `token` can still make the first administrator."""
    link = SetupLink.objects.first()
    if link is None or not constant_time_compare(token, link.token) or _has_admin():
        raise Http404


@transaction.atomic
def make_first_admin(*, user: User, token: str) -> None:
    # Of two requests that race with the same link, only one deletes its row.
    deleted, _by_model = SetupLink.objects.filter(token=token).delete()
    if not deleted or _has_admin():
        raise Http404
    user.is_staff = user.is_superuser = True
    user.save(update_fields=["is_staff", "is_superuser"])


def _has_admin() -> bool:
    return User.objects.filter(is_superuser=True).exists()
