"""Keeping cookies away from the pages that other websites frame."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin


class EmbedMiddleware(MiddlewareMixin):
    """To an embed everybody is a stranger, so any cache may keep it for all of one language.

    It stands before SessionMiddleware. That and others read cookies before any view is called, and
    answer a stale one by setting another.
    """

    def process_request(self, request: HttpRequest) -> None:
        if _is_embed(request):
            request.COOKIES = {}

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if _is_embed(request):
            response["Vary"] = "Accept-Language"
        return response


def _is_embed(request: HttpRequest) -> bool:
    path = request.path_info
    return path.startswith(("/leagues/", "/series/")) and path.endswith("/embed/")
