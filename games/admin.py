"""Matches, to be found and not changed. Rounds and the log have no pages here at all."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.guests import viewer
from core.read_only_admin import ReadOnlyAdmin
from games.models import Match
from games.selectors.access import matches_closed_to


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin[Match]):
    list_display = ["__str__", "names", "status", "occasion", "created_at"]
    list_filter = ["status", "game", "clock_kind"]
    search_fields = ["seats__player__folded_name__holds", "occasion"]
    sortable_by = ["created_at"]
    ordering = ["-created_at"]
    fields = ["game", "names", "occasion", "status", "clock_kind", "created_at", "finished_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        matches = super().get_queryset(request).exclude(pk__in=matches_closed_to(viewer(request)))
        return matches.prefetch_related("seats__player")

    @admin.display(description=_("players"))
    def names(self, match: Match) -> str:
        return ", ".join(map(str, match.seats.all()))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["page_url"] = context["original"].get_absolute_url()
        return super().render_change_form(request, context, *args, **kwargs)
