"""The admin site. Staff get what their permissions give; arbiters get their desk and no more."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import REDIRECT_FIELD_NAME
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, URLResolver, path, re_path, reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from accounts.guests import has_account
from leagues.disputes.selectors.access import is_arbiter
from ops.backups import views as backup_views
from ops.front_page.concerns import concerns_of
from ops.front_page.sections import sections_among


class AdminSite(admin.AdminSite):
    index_title = _("Administration")
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) or (_is_at_desk(request) and _has_desk(request))

    def get_urls(self) -> list[URLResolver | URLPattern]:
        released_apps = "^(?P<app_label>auth|accounts|games|disputes|account)/$"
        return [
            re_path(released_apps, self.admin_view(self.app_index), name="released_app_list"),
            path("backups/", self.admin_view(backup_views.backups), name="backups"),
            path("backups/<str:name>", self.admin_view(backup_views.backup), name="backup"),
            *super().get_urls(),
        ]

    @method_decorator(never_cache)
    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Takes no password: the admin's own form would bypass the limit on failed logins."""
        wanted = request.GET.get(REDIRECT_FIELD_NAME)
        if not has_account(request):
            return redirect_to_login(wanted or reverse("admin:index"))
        if super().has_permission(request) or (_has_desk(request) and not wanted):
            return redirect("admin:index")
        raise PermissionDenied

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """The admin's own form would let a session guess the old password without limit."""
        return redirect("account_change_password")

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if not (request.user.is_authenticated and super().has_permission(request)):
            return redirect("admin:disputes_dispute_changelist")
        context = {
            "title": self.index_title,
            "concerns": concerns_of(request.user) if request.user.is_superuser else [],
            "sections": sections_among(self.get_app_list(request), request.user),
        }
        context |= self.each_context(request) | (extra_context or {})
        return render(request, "admin/index.html", context)

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        """The front page leads to every section."""
        return redirect("admin:index")


def _has_desk(request: HttpRequest) -> bool:
    return request.user.is_authenticated and is_arbiter(request.user)


def _is_at_desk(request: HttpRequest) -> bool:
    """Named one by one, since views such as `view_on_site` serve any row to whoever is let in."""
    route = request.resolver_match
    if route is None or route.url_name is None:
        return False
    return (
        route.url_name in {"index", "logout", "jsi18n"}
        or route.url_name.startswith(("disputes_", "moderation_"))
        or route.kwargs == {"app_label": "disputes"}
    )
