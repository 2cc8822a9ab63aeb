"""Clubs and leagues, to be found and not changed. Their links and webhooks are never shown."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.guests import viewer
from core.admin_filters import ConditionFilter
from core.read_only_admin import ReadOnlyAdmin, Row
from leagues.models import Club, League, Member
from leagues.selectors.access import clubs_visible_to


class ClubOrLeagueAdmin(ReadOnlyAdmin[Row]):
    """It shows private clubs too, so it is for administrators, and no permission opens it."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_authenticated and request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return self.has_module_permission(request)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        """On the site itself, a private club is closed to an administrator too."""
        row = context["original"]
        club = row if isinstance(row, Club) else row.club
        if clubs_visible_to(viewer(request)).contains(club):
            context["page_url"] = row.get_absolute_url()
        return super().render_change_form(request, context, *args, **kwargs)


class ClubStateFilter(ConditionFilter):
    title = _("state")
    parameter_name = "state"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {
            "public": (gettext("public"), Q(is_public=True)),
            "private": (gettext("private"), Q(is_public=False)),
            "unlisted": (gettext("unlisted"), Q(is_unlisted=True)),
            "closed": (gettext("closed"), Q(closed_at__isnull=False)),
        }


@admin.register(Club)
class ClubAdmin(ClubOrLeagueAdmin[Club]):
    list_display = ["name", "state", "member_count", "venue", "created_at"]
    list_filter = [ClubStateFilter]
    search_fields = ["folded_name__holds", "venue", "description"]
    sortable_by = ["member_count", "created_at"]
    ordering = ["folded_name", "pk"]
    fields = [
        *("state", "organisers", "arbiters", "member_count", "league_links"),
        *("description", "venue", "contact", "created_at"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        present = Count("members", filter=Q(members__left_at=None))
        return super().get_queryset(request).annotate(size=present)

    @admin.display(description=_("state"))
    def state(self, club: Club) -> str:
        if club.closed_at:
            return gettext("closed")
        if club.is_unlisted:
            return gettext("unlisted")
        return gettext("public") if club.is_public else gettext("private")

    @admin.display(description=_("members"), ordering="size")
    def member_count(self, club: Any) -> int:
        return int(club.size)

    @admin.display(description=_("Organisers"))
    def organisers(self, club: Club) -> str:
        return _people(club.members.filter(is_organiser=True))

    @admin.display(description=_("Arbiters"))
    def arbiters(self, club: Club) -> str:
        return _people(club.members.filter(is_arbiter=True, left_at=None))

    @admin.display(description=_("leagues"))
    def league_links(self, club: Club) -> str:
        return _list(_link("leagues_league", league.pk, league) for league in club.leagues.all())


@admin.register(League)
class LeagueAdmin(ClubOrLeagueAdmin[League]):
    list_display = ["name", "club_link", "game", "status", "first_at"]
    list_filter = ["status", "game"]
    list_select_related = ["club"]
    search_fields = ["name", "club__folded_name__holds"]
    sortable_by = ["first_at"]
    fields = [
        *("club_link", "organisers", "game", "status", "entrants", "agreed_matchdays"),
        *("clock_kind", "first_at", "finished_at"),
    ]

    @admin.display(description=_("club"))
    def club_link(self, league: League) -> str:
        return _link("leagues_club", league.club_id, league.club)

    @admin.display(description=_("Organisers"))
    def organisers(self, league: League) -> str:
        return _people(league.club.members.filter(is_organiser=True))

    @admin.display(description=_("Entrants"))
    def entrants(self, league: League) -> int:
        return league.entries.filter(withdrawn_at=None).count()


def _link(pages: str, key: object, label: object) -> str:
    url = reverse(f"admin:{pages}_change", args=[key])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', url, label)


def _list(links: Iterable[str]) -> str:
    items = format_html_join("", "<li>{}</li>", ([link] for link in links))
    return format_html("<ul>{}</ul>", items) if items else "-"


def _people(members: Iterable[Member]) -> str:
    return _list(_link("accounts_user", member.user_id, member) for member in members)
