"""The queue, and the addresses of the desk. None of them adds, edits or deletes a dispute."""

from django.contrib import admin
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.decorators import View
from accounts.names import shown_name
from core.read_only_admin import ReadOnlyAdmin, Row
from leagues.disputes.admin import filters, views
from leagues.disputes.models import Dispute
from leagues.disputes.selectors.access import disputes_heard_by, is_arbiter


class DeskAdmin(ReadOnlyAdmin[Row]):
    """A list that every arbiter may read, and nobody may change."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_authenticated and is_arbiter(request.user)

    def has_view_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return self.has_module_permission(request)

    def routes(self, *views: tuple[str, View, str]) -> list[URLPattern]:
        """The list, and these views in place of Django's, each with its route and its name."""
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        return [
            path(route, self.admin_site.admin_view(view), name=f"{prefix}_{name}")
            for route, view, name in [("", self.changelist_view, "changelist"), *views]
        ]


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
        return self.routes(
            ("<uuid:object_id>/change/", views.case, "change"),
            ("<uuid:object_id>/look/", views.look, "look"),
            ("<uuid:object_id>/rule/<slug:kind>/", views.rule, "rule"),
            ("<uuid:object_id>/reverse/<int:ruling_id>/", views.reverse, "reverse"),
        )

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
