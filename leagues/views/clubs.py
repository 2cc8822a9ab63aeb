"""The list of clubs, and a club's own page and settings."""

from typing import cast
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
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
from leagues.forms.clubs import ClubForm
from leagues.models import Club, League
from leagues.selectors.access import memberships_of
from leagues.selectors.announcements import announcements_of
from leagues.selectors.clubs import leagues_of
from leagues.services import clubs
from leagues.services.members import remove_member
from leagues.views.shortcuts import organised_club, own_member, visible_club

CLUBS_A_PAGE = 50


@require_safe
def club_list(request: HttpRequest) -> HttpResponse:
    memberships = memberships_of(viewer(request)).select_related("club").order_by("club")
    public = Club.objects.filter(is_public=True).exclude(members__in=memberships)
    page = Paginator(public, CLUBS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "leagues/clubs/list.html", {"memberships": memberships, "page": page})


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
    return render(request, "leagues/clubs/new.html", {"form": form})


@require_safe
def club(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = visible_club(request, club_id)
    leagues = list(leagues_of(club))
    headings = {
        League.Status.RUNNING: _("Running"),
        League.Status.PLANNED: _("Planned"),
        League.Status.FINISHED: _("Archive"),
    }
    context = {
        "club": club,
        "you": own_member(request, club),
        "size": club.members.filter(left_at=None).count(),
        "has_announcements": announcements_of(club).exists(),
        "organisers": club.members.filter(is_organiser=True),
        "groups": [
            (heading, group)
            for status, heading in headings.items()
            if (group := [league for league in leagues if league.status == status])
        ],
    }
    return render(request, "leagues/clubs/club.html", context)


@never_cache
def settings(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = organised_club(request, club_id)
    form = ClubForm(request.POST or None, initial={"name": club.name, "is_public": club.is_public})
    if form.is_valid():
        clubs.change_club(club=club, **form.cleaned_data)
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
            remove_member(member=member)
            messages.success(request, _("You have left %(club)s.") % {"club": club})
            return redirect("leagues:clubs")
    return redirect(club)
