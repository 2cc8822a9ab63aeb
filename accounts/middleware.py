"""Each page in its reader's language and time zone."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User
from accounts.presence import note_presence
from accounts.zones import zone_names

#: static/js/time-zone.js writes it.
ZONE_COOKIE = "time_zone"


class ReaderMiddleware(MiddlewareMixin):
    """A user's settings outrank their browser's, which LocaleMiddleware has already read."""

    def process_request(self, request: HttpRequest) -> None:
        zone = _browser_zone(request)
        if request.user.is_authenticated:
            user = request.user
            _fill_blanks(user, language=_browser_language(request), time_zone=zone)
            if request.method != "GET" or "HX-Request" not in request.headers:
                note_presence(user)  # A forgotten tab only polls.
            zone = user.time_zone
            if user.language:
                translation.activate(user.language)
                request.LANGUAGE_CODE = user.language
        timezone.activate(zone if zone in zone_names() else settings.TIME_ZONE)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        timezone.deactivate()
        return response


def _browser_zone(request: HttpRequest) -> str:
    zone = request.COOKIES.get(ZONE_COOKIE, "")
    return zone if zone in zone_names() else ""


def _browser_language(request: HttpRequest) -> str:
    has_said = (
        "Accept-Language" in request.headers or settings.LANGUAGE_COOKIE_NAME in request.COOKIES
    )
    return request.LANGUAGE_CODE if has_said else ""


def _fill_blanks(user: User, **told: str) -> None:
    """Mail has no browser to ask, so what the first one says is kept."""
    for field, value in told.items():
        if value and not getattr(user, field):
            User.objects.filter(pk=user.pk, **{field: ""}).update(**{field: value})
            setattr(user, field, value)
