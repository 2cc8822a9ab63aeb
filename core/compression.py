"""Compressing answers, except where another site could guess at a secret by their length."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT = ("text/", "application/json", "application/manifest+json")


class CompressionMiddleware(GZipMiddleware):
    """Leaves streams alone, and files such as spreadsheets, which are compressed already."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(TEXT)
        if response.streaming or not is_text or _could_be_a_guess(request):
            return response
        return super().process_response(request, response)


def _could_be_a_guess(request: HttpRequest) -> bool:
    """Another site can have a browser open our addresses, but cannot make it add a header."""
    if "HTTP_HX_REQUEST" in request.META or "HTTP_AUTHORIZATION" in request.META:
        return False
    is_foreign = request.META.get("HTTP_SEC_FETCH_SITE") in {"cross-site", "same-site"}
    return is_foreign or bool(request.GET)
