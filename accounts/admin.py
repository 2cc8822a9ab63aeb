"""People and their mail, in the admin site."""

import re
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import password_changed
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.contrib.humanize.templatetags.humanize import naturalday
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin_forms import NewUserForm, PasswordForm, UserForm, has_some_powers
from accounts.administrators import NEEDS_ONE, are_the_last_administrators, is_administrator
from accounts.email_login import reset_path
from accounts.mail.subjects import subject_of
from accounts.models import Mail, User
from accounts.privacy import delete_account, obstacles_to_deleting
from accounts.suspensions import suspended_users
from core.admin_filters import ConditionFilter

#: Somebody who has not been back since `last_seen` was added has only the other.
SEEN_AT = Coalesce("last_seen", "last_login")


class RoleFilter(ConditionFilter):
    title = _("role")
    parameter_name = "role"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {
            "guest": (gettext("guest"), Q(is_guest=True)),
            "account": (gettext("account"), Q(is_guest=False)),
            "administrator": (gettext("Administrator"), Q(is_staff=True) | Q(is_superuser=True)),
        }


class StateFilter(ConditionFilter):
    title = _("state")
    parameter_name = "state"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        suspended = Q(pk__in=suspended_users())
        return {
            "active": (gettext("active"), Q(is_active=True) & ~suspended),
            "suspended": (gettext("suspended"), suspended),
            "deactivated": (gettext("deactivated"), Q(is_active=False)),
        }


class SeenFilter(ConditionFilter):
    title = _("activity")
    parameter_name = "seen"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        week, month = (Q(seen_at__gt=timezone.now() - timedelta(days)) for days in (7, 30))
        return {
            "week": (gettext("within 7 days"), week),
            "month": (gettext("within 30 days"), month),
            "earlier": (gettext("earlier or never"), ~month | Q(seen_at=None)),
        }


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    form = UserForm
    add_form = NewUserForm
    add_form_template = "admin/change_form.html"
    change_password_form = PasswordForm
    list_display = ["shown_name", "account", "email", "state", "seen", "joined"]
    list_filter = [RoleFilter, StateFilter, SeenFilter]
    search_fields = ["folded_name__holds", "username", "email"]
    search_help_text = _("Name, address or number")
    ordering = ["folded_name", "pk"]
    sortable_by = ["shown_name", "seen", "joined"]
    readonly_fields = ["joined", "seen", "groups", "user_permissions"]
    fieldsets = [
        (None, {"fields": ["seen", "joined", "is_staff"]}),
        (
            _("Name and signing in"),
            {
                "fields": ["name", "username", "email", "is_guest", "is_active"],
                "classes": ["collapse"],
            },
        ),
        (
            _("Language and time zone"),
            {"fields": ["language", "time_zone"], "classes": ["collapse"]},
        ),
    ]
    add_fieldsets = [
        (None, {"fields": ["name", "username", "usable_password", "password1", "password2"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(deleted_at=None).alias(seen_at=SEEN_AT)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        """A number must not find every guest in whose random username it occurs."""
        if re.fullmatch(r"[0-9]{1,9}", term := search_term.strip()):
            return queryset.filter(Q(pk=term) | Q(username=term) | Q(name__contains=term)), False
        return super().get_search_results(request, queryset, search_term)

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        fieldsets = super().get_fieldsets(request, obj)
        if obj is None or not has_some_powers(obj):
            return fieldsets
        if obj.is_staff:
            what = _("They can use the parts of the admin site that these allow.")
            fields = ["groups", "user_permissions"]
        else:
            what, fields = _("They hear the site’s cases, and can do nothing else here."), []
        if self.has_change_permission(request, obj):
            fields.append("keeps_powers")
        return [*fieldsets, (_("Some powers"), {"description": what, "fields": fields})]

    @admin.display(description=_("name"), ordering="folded_name")
    def shown_name(self, user: User) -> str:
        return str(user)

    @admin.display(description=_("account"))
    def account(self, user: User) -> str:
        """What tells namesakes apart."""
        if user.is_guest:
            return gettext("guest no. %(number)s") % {"number": user.pk}
        return user.username

    @admin.display(description=_("state"))
    def state(self, user: User) -> str:
        words = [gettext("active")] if user.can_take_part else []
        if user.is_suspended:
            words.append(gettext("suspended"))
        if not user.is_active:
            words.append(gettext("deactivated"))
        if is_administrator(user):
            words.append(gettext("Administrator"))
        elif has_some_powers(user):
            words.append(gettext("Some powers"))
        return ", ".join(words)

    @admin.display(description=_("last seen"), ordering=SEEN_AT.desc(nulls_last=True))
    def seen(self, user: User) -> str:
        """Only the day, since `accounts.presence` does not know the hour."""
        seen_at = user.last_seen or user.last_login
        return str(naturalday(timezone.localtime(seen_at))) if seen_at else gettext("never")

    @admin.display(description=_("here since"), ordering="date_joined")
    def joined(self, user: User) -> str:
        return date_format(timezone.localtime(user.date_joined), "SHORT_DATETIME_FORMAT")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if original := context["original"]:
            user = User.objects.get(pk=original.pk)  # A refused form has changed the original.
            context |= {"account": self.account(user), "state": self.state(user)}
        return super().render_change_form(request, context, *args, **kwargs)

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
        context = {"title": _("Reset link"), "opts": self.opts, "original": person, "link": link}
        context |= self.admin_site.each_context(request)
        return render(request, "admin/accounts/user/reset_link.html", context)

    def user_change_password(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Has the same effects as a change by the password's owner, such as ending push."""
        before = self.get_object(request, kwargs["id"])
        response = super().user_change_password(request, *args, **kwargs)
        if before and User.objects.exclude(password=before.password).contains(before):
            password_changed.send(sender=User, request=request, user=before)
        return response

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            # The old address must not go on opening the account.
            EmailAddress.objects.filter(user=obj).exclude(email=obj.email.lower()).delete()

    def response_change(self, request: HttpRequest, obj: User) -> HttpResponse:
        if obj == request.user and not (obj.is_staff and obj.is_active):
            self.message_user(request, gettext("The admin site is no longer open to you."))
            return redirect(settings.LOGIN_REDIRECT_URL)
        self.message_user(request, gettext("Saved."), messages.SUCCESS)
        return redirect(request.get_full_path())

    def get_deleted_objects(self, objs: Iterable[User], request: HttpRequest) -> Any:
        """No related row is deleted, so only the obstacles can protect a user."""
        users = list(objs)
        protected = [f"{user}: {why}" for user in users for why in obstacles_to_deleting(user)]
        if not protected and are_the_last_administrators(*users):
            protected.append(str(NEEDS_ONE))
        return [str(user) for user in users], {_("users"): len(users)}, set(), protected

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        try:
            delete_account(user=obj)
        except ValidationError as error:
            self.message_user(request, f"{obj}: {' '.join(error.messages)}", messages.ERROR)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)


admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin):
    """Off the front page, for a site whose staff got their powers from a group."""

    filter_horizontal = []


@admin.register(Mail)
class MailAdmin(admin.ModelAdmin[Mail]):
    """What became of each mail. Its context is not shown, since a link in it may sign in."""

    list_display = ["shown_subject", "to", "status", "created_at", "error"]
    list_filter = ["status"]
    list_select_related = ["user"]
    list_per_page = 50
    sortable_by = ["created_at"]
    search_fields = ["to", "subject"]
    fields = ["shown_subject", "to", "status", "created_at", "expires_at", "attempts", "error"]

    @admin.display(description=_("subject"))
    def shown_subject(self, mail: Mail) -> str:
        return subject_of(mail)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Mail | None = None) -> bool:
        return False
