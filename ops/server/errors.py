"""The answer to a request that raised."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

RETRY_SECONDS = 5


def server_error(request: HttpRequest) -> HttpResponse:
    """A database that is away or full is an outage, and passes. Anything else is a fault."""
    if not isinstance(sys.exception(), InterfaceError | OperationalError):
        return defaults.server_error(request)
    # Without the request, since asking who is signed in would need the database.
    page = render_to_string("503.html")
    return HttpResponse(page, status=503, headers={"Retry-After": RETRY_SECONDS})
