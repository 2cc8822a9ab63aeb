"""A user's devices. A cookie tells which of them a browser is."""

from datetime import timedelta
from uuid import uuid4

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.mail.readers import Reader
from accounts.models import Device, Notice, User
from accounts.notices import Message, notice_kind
from core.refusals import LimitReached
from core.site import current_site

MAX_DEVICES = 10
TEST_LASTS = timedelta(minutes=10)
_COOKIE = "device"
#: The first that a User-Agent holds, since each also names those that it descends from.
_SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"]
_BROWSERS = ["Edg", "Firefox", "Samsung", "Chrome", "Safari"]


@transaction.atomic
def add_device(*, user: User, endpoint: str, p256dh: str, auth: str, user_agent: str) -> Device:
    """A browser that somebody else had turned on is now this user's."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if user.devices.exclude(endpoint=endpoint).count() >= MAX_DEVICES:
        raise LimitReached(
            _("Push can be on for %(limit)s devices. Remove one first.") % {"limit": MAX_DEVICES}
        )
    names = [
        next((name for name in some if name in user_agent), "") for some in (_SYSTEMS, _BROWSERS)
    ]
    name = " · ".join(filter(None, names)).replace("Edg", "Edge")
    values = {"user": user, "p256dh": p256dh, "auth": auth, "name": name, "is_failing": False}
    return Device.objects.update_or_create(endpoint=endpoint, defaults=values)[0]


def remember_device(response: HttpResponse, device: Device) -> None:
    """Not in the session, which is emptied before we hear that somebody else has signed in."""
    response.set_signed_cookie(
        _COOKIE,
        str(device.pk),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def this_device(request: HttpRequest | None) -> QuerySet[Device]:
    """This browser's, or none."""
    pk = request.get_signed_cookie(_COOKIE, None) if request else None
    return Device.objects.filter(pk=pk) if pk else Device.objects.none()


@transaction.atomic
def send_test(device: Device) -> None:
    """It goes at once, to this device alone, whatever the quiet hours."""
    path = reverse("accounts:notices")
    notice = device.user.notices.create(key=f"test:{uuid4()}", kind="test", path=path)
    device.pushes.create(notices=[notice.pk])


@notice_kind("test", choice="", reader=lambda notice: Reader("", notice.path))
def _test(notice: Notice) -> Message:
    text = _("This is how %(site)s tells you that something waits for you.")
    text %= {"site": current_site().name}
    return Message(_("Push works"), text, notice.created_at + TEST_LASTS)
