from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from games.forms import VacationForm
from games.selectors.vacations import days_left, matches_held_for, vacations_ahead
from games.services.vacations import end_vacation


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def vacation(request: HttpRequest) -> HttpResponse:
    player = cast(User, request.user)
    form = VacationForm(request.POST if request.method == "POST" else None)
    if form.book(player=player):
        messages.success(request, _("The vacation is booked."))
        return redirect("games:vacation")
    context = {
        "form": form,
        "vacations": vacations_ahead(player),
        "allowances": days_left(player),
        "held": matches_held_for(player),
    }
    return render(request, "games/vacation.html", context)


@login_required
@require_POST
def end(request: HttpRequest, vacation_id: int) -> HttpResponse:
    # One that is already gone, as after a double click, needs no error.
    if found := vacations_ahead(cast(User, request.user)).filter(pk=vacation_id).first():
        end_vacation(vacation=found)
        messages.success(request, _("The unused days are back in the allowance."))
    return redirect("games:vacation")
