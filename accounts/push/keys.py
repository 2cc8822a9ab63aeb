"""The site's keys, and encrypting and signing with them."""

from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from accounts.models import Device, PushKeys

#: Apple asks not to get a new token more often than this.
TOKEN_REUSED_FOR = timedelta(hours=1)


def site_keys() -> PushKeys:
    """Made when they are first needed."""
    if keys := PushKeys.objects.first():
        return keys
    private, public, server_key = VAPID.generate_keys()
    made = {
        "private_pem": private.decode(),
        "public_pem": public.decode(),
        "server_key": server_key,
    }
    return PushKeys.objects.get_or_create(defaults=made)[0]


def encrypt(payload: bytes, device: Device) -> tuple[bytes, dict[str, str]]:
    """A body that only the device can read, and its headers. Raises ValueError for bad keys."""
    keys = site_keys()
    subscription = WebPushSubscription.model_validate(
        {"endpoint": device.endpoint, "keys": {"p256dh": device.p256dh, "auth": device.auth}}
    )
    signer = WebPush(keys.private_pem.encode(), keys.public_pem.encode(), settings.PUSH_CONTACT)
    message = signer.get(payload, subscription)
    token = cache.get_or_set(
        f"push-token:{keys.server_key[:20]}:{subscription.endpoint.host}"[:200],
        message.headers["authorization"],
        TOKEN_REUSED_FOR.total_seconds(),
    )
    return message.encrypted, {
        "Authorization": str(token),
        "Content-Encoding": message.headers["content-encoding"],
        "Content-Type": "application/octet-stream",
    }
