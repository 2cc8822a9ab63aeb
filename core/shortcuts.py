"""What the views of every app share."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.middleware import HtmxDetails

from core.refusals import Refused


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    """End the block at a refusal, and show its sentence on the next page."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, str(refusal))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))


def shared_link(request: HttpRequest, path: str) -> str:
    """The address to send to others, which is not the one of a host who browses on localhost."""
    return f"{settings.SHARE_URL}{path}" if settings.SHARE_URL else request.build_absolute_uri(path)


def local_path(path: str) -> str | None:
    """The path that a visitor asked to go on to, unless it could lead off the site."""
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if is_ours else None


def arrival_of(request: HttpRequest) -> datetime | None:
    """When the server had read the whole request, before it waited for a thread."""
    arrived_at: datetime | None = getattr(request, "scope", {}).get("arrived_at")
    return arrived_at
