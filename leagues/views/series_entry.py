"""A player's way into a series, and out of it."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.guests import has_account, viewer
from core.shortcuts import refusals_as_messages
from leagues.services.entries import leave_series
from leagues.services.members import join_series
from leagues.views.shortcuts import own_member, visible_series


@require_POST
def enter(request: HttpRequest, series_id: UUID) -> HttpResponse:
    series, user = visible_series(request, series_id), viewer(request)
    if user is None or not (has_account(request) or own_member(request, series.club)):
        raise PermissionDenied(_("You need an account to enter."))
    with refusals_as_messages(request):
        join_series(series=series, user=user)
        messages.success(request, _("You are in. Good luck!"))
    return redirect(series)


@require_POST
def leave(request: HttpRequest, series_id: UUID) -> HttpResponse:
    series = visible_series(request, series_id)
    member = own_member(request, series.club)
    if member is None:
        raise PermissionDenied(_("Only the entrant or an organiser can do that."))
    leave_series(series=series, member=member)
    messages.success(request, _("You are not entered for the coming seasons."))
    return redirect(series)
