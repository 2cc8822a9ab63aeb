"""Joining by a club's invitation or a personal link. Only a POST acts, as mail opens links."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.guests import ensure_user, viewer
from accounts.turning_away import check_not_suspended
from core.shortcuts import local_path, refusals_as_messages
from games.forms import GuestForm
from leagues.models import Club
from leagues.selectors.clubs import club_that_made, members_with_links
from leagues.selectors.join_requests import must_sign_up
from leagues.services.links import claim_link
from leagues.services.members import join_club
from leagues.views.shortcuts import own_member

View = Callable[..., HttpResponse]


def secret_address(view: View) -> View:
    """Keep the page's address out of caches, search engines and the Referer header."""

    @wraps(view)
    def guarded(request: HttpRequest, token: str) -> HttpResponse:
        response = view(request, token)
        # With "no-referrer", browsers would post "Origin: null", which fails the CSRF check.
        response["Referrer-Policy"] = "strict-origin"
        response["X-Robots-Tag"] = "noindex"
        return response

    return never_cache(guarded)


@secret_address
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    club = Club.objects.filter(invitation=token, closed_at=None).first()
    if club is None:
        return render(request, "leagues/clubs/dead_link.html", status=404)
    if own_member(request, club):
        return redirect(club)
    form = GuestForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_as_messages(request):
            join_club(club=club, user=ensure_user(request, form.cleaned_data["name"]))
            messages.success(request, _("Welcome to %(club)s.") % {"club": club})
            return redirect(club)
    context = {"club": club, "form": form, "must_sign_up": must_sign_up(viewer(request), club)}
    return render(request, "leagues/clubs/invitation.html", context)


@secret_address
def personal_link(request: HttpRequest, token: str) -> HttpResponse:
    member = members_with_links().filter(link=token).first()
    if member is None:
        return render(request, "leagues/clubs/dead_link.html", status=404)
    user, onward = viewer(request), _onward(request, member.club)
    if user == member.user:
        return redirect(onward)
    check_not_suspended(member.user)
    if request.method == "POST":
        with refusals_as_messages(request):
            if user and "claim" in request.POST:
                claim_link(member=member, user=user)
                messages.success(request, _("The membership and its results are now yours."))
            else:
                # Not allauth's login, which would give the club's guest all that the visitor holds.
                login(request, member.user, backend=settings.AUTHENTICATION_BACKENDS[0])
            return redirect(onward)
    context = {
        "member": member,
        "can_claim": user and not club_that_made(user),
        "own": own_member(request, member.club),
    }
    return render(request, "leagues/clubs/personal_link.html", context)


def _onward(request: HttpRequest, club: Club) -> str:
    return local_path(request.GET.get("next", "")) or club.get_absolute_url()
