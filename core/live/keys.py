"""The address of a stream. Its key lets in private news, and only a page or an answer gives it."""

from uuid import UUID

from django.utils.crypto import salted_hmac

PREFIX = "/live/"


def key_to(subject: UUID | str) -> str:
    return salted_hmac("core.live.keys", str(subject)).hexdigest()[:32]


def keyed_path(subject: UUID) -> str:
    return f"{PREFIX}{subject}/{key_to(subject)}"
