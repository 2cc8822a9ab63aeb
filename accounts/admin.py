from collections.abc import Iterable
from typing import Any

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from accounts.email_login import reset_path
from accounts.models import Mail, User
from accounts.privacy import delete_account, obstacles_to_deleting


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    list_display = ["shown_name", "username", "email", "is_guest", "is_staff", "last_login"]
    list_filter = ["is_guest", "is_staff", "is_active", "groups"]
    search_fields = ["folded_name__holds", "username", "email"]
    ordering = ["folded_name", "pk"]
    readonly_fields = ["date_joined", "last_login"]
    fieldsets = [
        (None, {"fields": ["name", "username", "password", "email", "is_guest"]}),
        (_("Language and time zone"), {"fields": ["language", "time_zone"]}),
        (
            _("Permissions"),
            {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]},
        ),
        (_("Dates"), {"fields": ["date_joined", "last_login"]}),
    ]
    add_fieldsets = [
        (None, {"fields": ["name", "username", "usable_password", "password1", "password2"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(deleted_at=None)

    @admin.display(description=_("name"), ordering="folded_name")
    def shown_name(self, user: User) -> str:
        return str(user)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reset_link)
        own = path("<int:user_id>/reset-link/", view, name="accounts_user_reset_link")
        return [own, *super().get_urls()]

    def reset_link(self, request: HttpRequest, user_id: int) -> HttpResponse:
        """For whoever may set the password outright."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        person = get_object_or_404(User, pk=user_id, is_active=True, is_guest=False)
        link = request.build_absolute_uri(settings.SHARE_URL + reset_path(person))
        context = {"title": _("Reset link"), "person": person, "link": link}
        context |= self.admin_site.each_context(request)
        return render(request, "admin/accounts/user/reset_link.html", context)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            # The old address must not go on opening the account.
            EmailAddress.objects.filter(user=obj).exclude(email=obj.email.lower()).delete()

    def get_deleted_objects(self, objs: Iterable[User], request: HttpRequest) -> Any:
        """No related row is deleted, so only the obstacles can protect a user."""
        users = list(objs)
        protected = [f"{user}: {why}" for user in users for why in obstacles_to_deleting(user)]
        return [str(user) for user in users], {_("users"): len(users)}, set(), protected

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        try:
            delete_account(user=obj)
        except ValidationError as error:
            self.message_user(request, f"{obj}: {' '.join(error.messages)}", messages.ERROR)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)


@admin.register(Mail)
class MailAdmin(admin.ModelAdmin[Mail]):
    """What became of each mail. Its context is not shown, since a link in it may sign in."""

    list_display = ["to", "template", "status", "created_at", "attempts", "error"]
    list_filter = ["status", "template"]
    search_fields = ["to"]
    fields = ["to", "template", "status", "created_at", "expires_at", "attempts", "error"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Mail | None = None) -> bool:
        return False
