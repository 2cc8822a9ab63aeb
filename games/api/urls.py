"""The API put together, with its OpenAPI page."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from django.views.generic import RedirectView
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase
from ninja.operation import Operation

from games.api import errors, matches, play, seeks
from games.api.auth import Token, View

DESCRIPTION = """
For bots and club tools. Make a token in [your settings](/accounts/tokens/), and press Authorize to
try the requests below.

To wait for your turn, read a match's `stream`: server-sent events that need no token. Read the
match again at each `event: changed`.
"""


class Docs(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        return render(request, "api/docs.html")


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        """Generated clients name their methods after this, so it leaves our modules out."""
        return operation.view_func.__name__


def read_only(view: View) -> View:
    """Refuse a POST for its method, and not for its lack of a CSRF token."""
    return csrf_exempt(require_safe(view))


api = Api(
    title="Stammtisch API",
    version="1",
    description=DESCRIPTION,
    urls_namespace="api",
    auth=Token(),
    docs=Docs(),
    docs_decorator=read_only,
)
api.add_router("", matches.router)
api.add_router("", play.router)
api.add_router("", seeks.router)
for router in settings.API_ROUTERS:
    api.add_router("", router)
for refusal in errors.REFUSALS:
    api.add_exception_handler(refusal, errors.explain)

urlpatterns = [
    re_path(r"^(?:v1/?)?$", read_only(RedirectView.as_view(pattern_name="api:openapi-view"))),
    path("v1/", api.urls),
]
