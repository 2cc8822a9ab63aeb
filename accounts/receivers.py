"""What signing in and out does to blocks and devices. A shared device tells nobody else's news."""

from typing import Any

from allauth.account.signals import password_changed, password_reset
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.blocks import hand_over_blocks
from accounts.models import User
from accounts.presence import note_presence
from accounts.push.devices import this_device
from accounts.signals import guest_merged
from accounts.turning_away import note_outlasted


@receiver(guest_merged)
def keep_a_guests_device(
    *, guest: User, user: User, request: HttpRequest | None = None, **kwargs: Any
) -> None:
    """Only this one. On any other, somebody is still signed in as the guest."""
    this_device(request).filter(user=guest).update(user=user)


@receiver(guest_merged)
def keep_a_guests_blocks(*, guest: User, user: User, **kwargs: Any) -> None:
    hand_over_blocks(giver=guest, taker=user)


@receiver(user_logged_in)
def drop_anothers_device(*, request: HttpRequest | None, user: User, **kwargs: Any) -> None:
    this_device(request).exclude(user=user).delete()


@receiver(user_logged_in)
def note_signing_in(*, user: User, **kwargs: Any) -> None:
    note_presence(user)


@receiver(user_logged_in)
def outlast_a_past_suspension(*, request: HttpRequest | None, user: User, **kwargs: Any) -> None:
    if request and not user.is_suspended:
        note_outlasted(request, user)


@receiver(user_logged_out)
def drop_own_device(*, request: HttpRequest | None, **kwargs: Any) -> None:
    this_device(request).delete()


@receiver([password_changed, password_reset])
def drop_other_devices(*, request: HttpRequest | None, user: User, **kwargs: Any) -> None:
    """A new password ends their sessions, and a lost phone must not go on getting news."""
    user.devices.exclude(pk__in=this_device(request)).delete()
