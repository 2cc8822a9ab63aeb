"""An organiser enters a vacation for a member who has asked for it."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.guests import ensure_user
from games.selectors.vacations import days_left, vacations_ahead, zone_of
from games.services.vacations import end_vacation
from leagues.forms.clubs import MemberVacationForm
from leagues.models import Member
from leagues.views.shortcuts import organised_club


@require_http_methods(["GET", "HEAD", "POST"])
def member_vacation(request: HttpRequest, club_id: UUID, member_id: int) -> HttpResponse:
    member = _current_member(request, club_id, member_id)
    with timezone.override(zone_of(member.user)):
        form = MemberVacationForm(request.POST if request.method == "POST" else None)
        if form.book(player=member.user, entered_by=ensure_user(request)):
            messages.success(request, _("The vacation is booked."))
            return redirect("leagues:member_vacation", club_id, member_id)
        context = {
            "club": member.club,
            "member": member,
            "form": form,
            "vacations": vacations_ahead(member.user),
            "allowances": days_left(member.user),
        }
        return render(request, "leagues/clubs/vacation.html", context)


@require_POST
def end(request: HttpRequest, club_id: UUID, member_id: int, vacation_id: int) -> HttpResponse:
    """An organiser can take back only what they entered."""
    member = _current_member(request, club_id, member_id)
    entered = vacations_ahead(member.user).filter(entered_by=ensure_user(request))
    if found := entered.filter(pk=vacation_id).first():
        end_vacation(vacation=found)
        messages.success(request, _("The unused days are back in the allowance."))
    return redirect("leagues:member_vacation", club_id, member_id)


def _current_member(request: HttpRequest, club_id: UUID, member_id: int) -> Member:
    return get_object_or_404(organised_club(request, club_id).members, pk=member_id, left_at=None)
