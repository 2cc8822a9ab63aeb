"""The site's addresses. Live updates, under /live/, are routed in config.asgi."""

from django.contrib import admin
from django.urls import include, path

handler500 = "ops.server.errors.server_error"

urlpatterns = [
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("api/", include("games.api.urls")),
    path("", include("core.urls")),
    path("", include("games.urls")),
    path("", include("leagues.urls")),
    path("", include("leagues.disputes.urls")),
    path("", include("leagues.disputes.moderation.urls")),
]
