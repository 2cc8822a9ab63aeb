"""Who sits where. These are plain forms, since each may sign a guest in or leave the page."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.guests import ensure_user
from core.shortcuts import refusals_as_messages
from games.forms import BotForm
from games.services import matches, seats
from games.views.shortcuts import hosted_match, own_seat, visible_match


@require_POST
def join(request: HttpRequest, match_id: UUID) -> HttpResponse:
    match = visible_match(request, match_id)
    with refusals_as_messages(request):
        seats.join(match_id=match_id, player=ensure_user(request, request.POST.get("name", "")))
    return redirect(match)


@require_POST
def leave(request: HttpRequest, match_id: UUID) -> HttpResponse:
    seat = own_seat(request, match_id)
    with refusals_as_messages(request):
        seats.vacate(seat=seat)
    return redirect("games:table", match_id)


@require_POST
def seat_bot(request: HttpRequest, match_id: UUID, position: int) -> HttpResponse:
    match = hosted_match(request, match_id)
    seat = get_object_or_404(match.seats, position=position)
    form = BotForm(request.POST)
    with refusals_as_messages(request):
        if form.is_valid():
            seats.seat_bot(seat=seat, **form.cleaned_data)
        else:
            messages.error(request, _("There is no such bot."))
    return redirect(match)


@require_POST
def open_seat(request: HttpRequest, match_id: UUID, position: int) -> HttpResponse:
    match = hosted_match(request, match_id)
    seat = get_object_or_404(match.seats, position=position)
    with refusals_as_messages(request):
        seats.vacate(seat=seat)
    return redirect(match)


@require_POST
def call_off(request: HttpRequest, match_id: UUID) -> HttpResponse:
    match = hosted_match(request, match_id)
    with refusals_as_messages(request):
        matches.call_off(match_id=match_id)
    return redirect(match)


@require_POST
def rematch(request: HttpRequest, match_id: UUID) -> HttpResponse:
    own_seat(request, match_id)
    with refusals_as_messages(request):
        player = ensure_user(request)
        match_id = matches.offer_rematch(match_id=match_id, player=player).id
        seats.join(match_id=match_id, player=player)
    return redirect("games:table", match_id)
