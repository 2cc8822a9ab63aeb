"""Keeping what one reader was allowed to see out of caches that others share."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin


class PrivateByDefaultMiddleware(MiddlewareMixin):
    """Some proxies ignore `Vary: Cookie`, and would keep a spreadsheet, or a stranger's 404."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if "Cache-Control" not in response:
            patch_cache_control(response, private=True)
        return response
