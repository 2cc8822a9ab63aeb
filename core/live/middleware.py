"""Notes which page a request comes from, so that the page hears no echo of its own change."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from core.live.hub import acting_page

#: A page's own id is shorter. This bounds what a request can have relayed to every process.
MAX_ID_LENGTH = 64


class ActingPageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        token = acting_page.set(request.headers.get("X-Page", "")[:MAX_ID_LENGTH])
        try:
            return self.get_response(request)
        finally:
            acting_page.reset(token)
