"""The queue, and the addresses of the desk. None of them adds, edits or deletes a dispute."""

from typing import TypeVar

from django.contrib import admin
from django.db.models import Case, Model, QuerySet, When
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.decorators import View
from accounts.names import shown_name
from leagues.disputes.admin import filters, views
from leagues.disputes.models import Dispute
from leagues.disputes.selectors.access import disputes_heard_by, is_arbiter

_Case = TypeVar("_Case", bound=Model)


class DeskAdmin(admin.ModelAdmin[_Case]):
    """A list that every arbiter may read, and nobody may change."""

    actions = None

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_authenticated and is_arbiter(request.user)

    def has_view_permission(self, request: HttpRequest, obj: _Case | None = None) -> bool:
        return self.has_module_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: _Case | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: _Case | None = None) -> bool:
        return False


class DisputeAdmin(DeskAdmin[Dispute]):
    list_display = ["subject", "state", "raised_by_name", "players", "club", "raised_at"]
    list_filter = [
        filters.StateFilter,
        "kind",
        ("club", admin.RelatedOnlyFieldListFilter),
        "match__game",
        ("match__status", filters.MatchStatusFilter),
        ("raised_at", filters.DateFilter),
    ]
    list_select_related = ["club"]
    search_fields = [
        "text",
        "parties__folded_name__holds",
        "match__occasion",
        "club__folded_name__holds",
    ]
    # Open disputes come first, with the longest wait on top; then the latest of the rest.
    ordering = ["-is_open", Case(When(is_open=True, then="raised_at")).asc(), "-raised_at"]
    sortable_by = ["club", "raised_at"]

    def get_urls(self) -> list[URLPattern]:
        routes: list[tuple[str, View, str]] = [
            ("", self.changelist_view, "changelist"),
            ("<uuid:object_id>/change/", views.case, "change"),
            ("<uuid:object_id>/look/", views.look, "look"),
            ("<uuid:object_id>/rule/<slug:kind>/", views.rule, "rule"),
            ("<uuid:object_id>/reverse/<int:ruling_id>/", views.reverse, "reverse"),
        ]
        return [
            path(route, self.admin_site.admin_view(view), name=f"disputes_dispute_{name}")
            for route, view, name in routes
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Dispute]:
        disputes = disputes_heard_by(views.arbiter_of(request))
        return disputes.prefetch_related("match__seats__player")

    @admin.display(description=_("dispute"))
    def subject(self, dispute: Dispute) -> str:
        if dispute.appeal_of_id:
            return gettext("Appeal: %(kind)s") % {"kind": dispute}
        return capfirst(str(dispute))

    @admin.display(description=_("author"))
    def raised_by_name(self, dispute: Dispute) -> str:
        return shown_name(dispute.author)

    @admin.display(description=_("state"))
    def state(self, dispute: Dispute) -> str:
        return gettext("open") if dispute.is_open else gettext("ruled on")

    @admin.display(description=_("players"))
    def players(self, dispute: Dispute) -> str:
        return ", ".join(map(str, dispute.match.seats.all()))
