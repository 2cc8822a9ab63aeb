"""The list of clubs, and a club's own page and settings."""

from typing import cast
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.decorators import account_required
from accounts.guests import viewer
from accounts.models import User
from core.refusals import Refused
from core.shortcuts import refusals_as_messages
from games.services.chat import check_not_silenced
from leagues.forms.clubs import ClubForm, ClubSearchForm, ClubSettingsForm
from leagues.models import League
from leagues.selectors.access import may_found_clubs, memberships_of
from leagues.selectors.announcements import announcements_of
from leagues.selectors.clubs import current_divisions, find_public_clubs, leagues_of
from leagues.selectors.join_requests import (
    own_request,
    requests_to_answer,
    waiting_requests,
    with_hints,
)
from leagues.services import clubs, venues
from leagues.services.members import remove_member
from leagues.views.shortcuts import organised_club, own_member, visible_club

CLUBS_A_PAGE = 50


@require_safe
def club_list(request: HttpRequest) -> HttpResponse:
    user, search = viewer(request), ClubSearchForm(request.GET)
    memberships = memberships_of(user).select_related("club").order_by("club")
    public = find_public_clubs(search.text()).exclude(pk__in=memberships.values("club"))
    context = {
        "memberships": memberships,
        "asked": waiting_requests().filter(user=user).select_related("club") if user else [],
        "search": search,
        "may_found": may_found_clubs(user),
        "page": Paginator(public, CLUBS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "leagues/clubs/list.html", context)


@account_required
def new_club(request: HttpRequest) -> HttpResponse:
    form = ClubForm(request.POST or None)
    if form.is_valid():
        try:
            club = clubs.create_club(founder=cast(User, request.user), **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            return redirect(club)
    context = {"form": form, "may_found": may_found_clubs(viewer(request))}
    return render(request, "leagues/clubs/new.html", context)


@require_safe
def club(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = visible_club(request, club_id)
    you, leagues = own_member(request, club), list(leagues_of(club).filter(season=None))
    headings = {
        League.Status.RUNNING: _("Running"),
        League.Status.PLANNED: _("Planned"),
        League.Status.FINISHED: _("Archive"),
    }
    context: dict[str, object] = {
        "club": club,
        "you": you,
        "asked": None if you else own_request(viewer(request), club),
        "size": club.members.filter(left_at=None).count(),
        "has_announcements": announcements_of(club).exists(),
        "organisers": club.members.filter(is_organiser=True),
        "series": current_divisions(club).items(),
        "groups": [
            (heading, group)
            for status, heading in headings.items()
            if (group := [league for league in leagues if league.status == status])
        ],
    }
    if you and you.is_organiser:
        context["to_answer"] = with_hints(requests_to_answer(you.user).filter(club=club))
    return render(request, "leagues/clubs/club.html", context)


@never_cache
def settings(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = organised_club(request, club_id)
    form = ClubSettingsForm(request.POST or None, initial=model_to_dict(club))
    if club.is_unlisted:
        form.keep_private()
    if form.is_valid():
        name, is_public = form.cleaned_data["name"], form.cleaned_data["is_public"]
        try:
            if name != club.name or form.texts()["description"] not in {"", club.description}:
                check_not_silenced(cast(User, request.user), club)
            with transaction.atomic():
                clubs.change_club(club=club, name=name, is_public=is_public)
                venues.describe_club(club=club, **form.texts())
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("The settings are saved."))
            return redirect(club)
    return render(request, "leagues/clubs/settings.html", {"club": club, "form": form})


@require_POST
def replace_invitation(request: HttpRequest, club_id: UUID) -> HttpResponse:
    clubs.replace_invitation(club=organised_club(request, club_id))
    messages.success(request, _("The invitation link is new, and the old one no longer works."))
    return redirect("leagues:club_settings", club_id)


@require_POST
def leave(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = visible_club(request, club_id)
    if member := own_member(request, club):
        with refusals_as_messages(request):
            remove_member(member=member, by_choice=True)
            messages.success(request, _("You have left %(club)s.") % {"club": club})
            return redirect("leagues:clubs")
    return redirect(club)
