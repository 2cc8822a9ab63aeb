"""Whether anything but the home page can tell somebody."""

from collections.abc import Mapping

from django.conf import settings

from accounts.mail.preferences import mailbox_of
from accounts.models import Device, OptOut, User


def reachable(addresses: Mapping[User, str], choice: str) -> set[User]:
    """Those of these users to whom push, or mail at their address, takes notices of that choice."""
    working = Device.objects.filter(user__in=addresses, is_failing=False)
    with_device = set(working.values_list("user", flat=True))
    mailboxes = {
        user: mailbox_of(to) for user, to in addresses.items() if to and settings.EMAIL_URL
    }
    opt_outs = OptOut.objects.filter(mailbox__in=mailboxes.values(), kind=choice)
    shut = set(opt_outs.values_list("mailbox", flat=True))
    return {
        user
        for user in addresses
        if (user.pk in with_device and choice not in user.unwanted_push)
        or (user in mailboxes and mailboxes[user] not in shut)
    }
