"""The manifest, service worker and offline page, which put the site on a home screen."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path, reverse
from django.utils.module_loading import import_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from core.site import current_site


@never_cache
@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]
    site = current_site()
    home = reverse(settings.LOGIN_REDIRECT_URL)
    content = {
        "id": home,
        "name": site.name,
        "description": site.welcome or _("Board games with friends and clubs."),
        "lang": get_language(),
        "start_url": import_string(settings.HOME_SCREEN_PATH)(request),
        "scope": home,
        "display": "standalone",
        "theme_color": "#38220f",
        "background_color": "#f4ecdb",
        "icons": [
            {
                "src": static(f"img/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, since a worker looks after only the addresses below its own."""
    script = render_to_string("installing/service-worker.js", {"this_site": current_site()})
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("installing/offline.html", {"this_site": current_site()}))


urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", service_worker, name="service_worker"),
    path("offline/", offline, name="offline"),
]
