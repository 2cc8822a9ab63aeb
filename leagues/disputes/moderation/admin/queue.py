"""All cases, and the addresses at which they are heard. None of them edits or deletes one."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from leagues.disputes.admin.queue import DeskAdmin
from leagues.disputes.admin.views import arbiter_of
from leagues.disputes.moderation.admin import people, views
from leagues.disputes.moderation.models import Case
from leagues.disputes.moderation.selectors.access import cases_heard_by
from leagues.disputes.moderation.selectors.people import on_record


class CaseAdmin(DeskAdmin[Case]):
    list_display = ["about", "state", "club", "opened_at"]
    list_filter = ["subject"]
    list_select_related = ["person", "club"]
    search_fields = ["reports__copy", "person__folded_name__holds", "club__folded_name__holds"]
    ordering = ["-is_open", "-opened_at"]

    def get_urls(self) -> list[URLPattern]:
        return self.routes(
            ("person/<uuid:public_id>/", people.person, "person"),
            ("take-up/", people.take_up, "take_up"),
            ("<uuid:object_id>/change/", views.case, "change"),
            ("<uuid:object_id>/rule/<slug:kind>/", views.rule, "rule"),
            ("<uuid:object_id>/reverse/<int:ruling_id>/", views.reverse, "reverse"),
            ("<uuid:object_id>/dismiss-appeal/<int:ruling_id>/", views.dismiss_appeal, "dismiss"),
        )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        return on_record(cases_heard_by(arbiter_of(request))).prefetch_related("rulings__reversal")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any of a case's own fields, and so give away its key."""
        return lookup == "subject__exact"

    @admin.display(description=_("case"))
    def about(self, case: Case) -> str:
        return capfirst(str(case))

    @admin.display(description=_("state"))
    def state(self, case: Case) -> str:
        if case.is_open:
            return gettext("open")
        standing = [
            str(ruling)
            for ruling in case.rulings.all()
            if not (
                ruling.reverses_id or ruling.params.get("appeal") or hasattr(ruling, "reversal")
            )
        ]
        return ", ".join(standing) or gettext("later reversed")
