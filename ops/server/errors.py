"""The answers to a request that raised, and to one that the server has no time for."""

import random
import sys
from functools import lru_cache

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from core.database_errors import is_outage
from core.site import Site, last_known_site
from games.api import API_PREFIX

RETRY_SECONDS = 5
BUSY_RETRY_SECONDS = 2


def server_error(request: HttpRequest) -> HttpResponse:
    """A database that is away or full is an outage, and passes. Anything else is a fault."""
    # Without the request, since asking who is signed in would need the database.
    context = {"this_site": last_known_site()}
    if not is_outage(sys.exception()):
        return HttpResponse(render_to_string("500.html", context), status=500)
    page = render_to_string("503.html", context)
    return HttpResponse(page, status=503, headers={"Retry-After": RETRY_SECONDS})


def too_busy(request: HttpRequest) -> HttpResponse:
    """Made on the event loop, so it must be quick and need no database."""
    language = translation.get_language_from_request(request)
    response: HttpResponse
    if request.path.startswith(API_PREFIX):
        with translation.override(language):
            response = JsonResponse(
                {"detail": _("The site is too busy. Please try again shortly.")}
            )
    else:
        response = HttpResponse(_busy_page(language, last_known_site()))
        if request.method == "GET":
            response["Refresh"] = random.randint(BUSY_RETRY_SECONDS, 3 * BUSY_RETRY_SECONDS)
    response.status_code = 503
    response["Retry-After"] = BUSY_RETRY_SECONDS
    response["Cache-Control"] = "no-store"
    return response


@lru_cache(maxsize=8)
def _busy_page(language: str, site: Site) -> str:
    with translation.override(language):
        return render_to_string("503.html", {"is_busy": True, "this_site": site})
