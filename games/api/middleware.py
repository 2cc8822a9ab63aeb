import json

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from games.api import API_PREFIX

#: Any website may read these. No cookie counts in the API, so it gets what any program would.
OPEN_TO_ANY_ORIGIN = {"api:read_standings"}
_CORS = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}
_PREFLIGHT = {"Access-Control-Allow-Headers": "Authorization, *", "Access-Control-Max-Age": "86400"}


class ApiMiddleware(MiddlewareMixin):
    """Keeps answers out of caches, and rewords the errors that arise before or around a view."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.method == "OPTIONS" and _is_open_to_any_origin(request):
            return HttpResponse(status=204, headers=_PREFLIGHT)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not request.path.startswith(API_PREFIX):
            return response
        response["Cache-Control"] = "no-store"
        if _is_open_to_any_origin(request):
            for name, value in _CORS.items():
                response[name] = value
        if response.status_code >= 400 and response["Content-Type"] != "application/json":
            response.content = json.dumps({"detail": _cause(response)}).encode()
            response["Content-Type"] = "application/json"
            response["Content-Length"] = len(response.content)
        return response


def _is_open_to_any_origin(request: HttpRequest) -> bool:
    return (
        request.resolver_match is not None
        and request.resolver_match.view_name in OPEN_TO_ANY_ORIGIN
    )


def _cause(response: HttpResponse) -> str:
    match response.status_code:
        case 404:
            docs = reverse("api:openapi-view")
            return _("The API has no such address; %(docs)s lists them all.") % {"docs": docs}
        case 405:
            return _("This address takes only %(methods)s.") % {"methods": response["Allow"]}
        case 503:
            return _(
                "The site’s database is away, or its disk is full. "
                "Every move that was confirmed is safe. Please try again shortly."
            )
        case status if status < 500:
            return _("The request's host name, headers or parameters are not acceptable.")
    return _("The server failed, and has logged why.")
