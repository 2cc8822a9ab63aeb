"""Asking to join a public club, and the organiser's answer."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.guests import ensure_user, viewer
from core.refusals import Refused
from core.shortcuts import refusals_as_messages
from leagues.forms.clubs import JoinRequestForm
from leagues.selectors.join_requests import must_sign_up, own_request
from leagues.services import join_requests
from leagues.views.members import report_new_member
from leagues.views.shortcuts import organised_club, own_member, visible_club


def ask(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club, user = visible_club(request, club_id), viewer(request)
    if own_member(request, club) or own_request(user, club):
        return redirect(club)
    form = JoinRequestForm(request.POST if request.method == "POST" else None, user=user)
    try:
        # First, so that nobody writes a message, or becomes a guest, in vain.
        join_requests.check_takes_requests(club)
        if form.is_valid():
            user = ensure_user(request, form.cleaned_data.get("name", ""))
            join_requests.ask_to_join(club=club, user=user, message=form.cleaned_data["message"])
            return redirect(club)
    except Refused as refusal:
        messages.error(request, refusal.message)
    context = {"club": club, "form": form, "must_sign_up": must_sign_up(user, club)}
    return render(request, "leagues/clubs/ask_to_join.html", context)


@require_POST
def withdraw(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club, user = visible_club(request, club_id), viewer(request)
    if user and (asked := own_request(user, club)) and asked.is_waiting:
        join_requests.withdraw_request(club=club, user=user)
        messages.success(request, _("Your request is withdrawn."))
    return redirect(club)


@require_POST
def accept(request: HttpRequest, club_id: UUID, request_id: int) -> HttpResponse:
    club = organised_club(request, club_id)
    with refusals_as_messages(request):
        report_new_member(request, join_requests.accept_request(club=club, request_id=request_id))
    return redirect(club)


@require_POST
def decline(request: HttpRequest, club_id: UUID, request_id: int) -> HttpResponse:
    club = organised_club(request, club_id)
    with refusals_as_messages(request):
        asked = join_requests.decline_request(club=club, request_id=request_id)
        messages.success(request, _("You have declined %(name)s.") % {"name": asked})
    return redirect(club)
