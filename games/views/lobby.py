"""The lobby: seeks, open seats, and matches to watch."""

from typing import cast
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.decorators import for_players
from accounts.guests import ensure_user, viewer
from accounts.models import User
from core.refusals import Refused
from core.shortcuts import HtmxRequest
from games.forms.lobby import LobbyFilter
from games.forms.seek import SeekForm
from games.registry import GAMES
from games.selectors import matches
from games.selectors.lobby import MAX_ROWS, offers_among
from games.selectors.seeks import others_waiting, seeks_of
from games.services import seeks

#: So many of the terms for which others wait are named.
MAX_WAITING_SHOWN = 5


@never_cache
@require_safe
def lobby(request: HtmxRequest) -> HttpResponse:
    user, filters = viewer(request), LobbyFilter(request.GET)
    watchable = filters.apply(matches.matches_to_watch())
    context = {
        "filters": filters,
        "game": filters.cleaned_data.get("game") or next(iter(GAMES)),
        "seeks": list(seeks_of(user)) if user else [],
        "others_waiting": others_waiting(user)[:MAX_WAITING_SHOWN],
        "offers": offers_among(filters.apply(matches.matches_to_join()), user),
        "to_watch": matches.with_seats(watchable)[:MAX_ROWS],
    }
    return render(
        request, "games/lobby.html#lists" if request.htmx else "games/lobby.html", context
    )


@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def seek(request: HttpRequest) -> HttpResponse:
    form = SeekForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        data = form.cleaned_data
        try:
            player = ensure_user(request, data["name"])
            seeks.seek_matches(
                player=player,
                terms=form.terms(),
                players=data["players"],
                matches=data["at_a_time"],
            )
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            return redirect("games:lobby")
    return render(request, "games/seek.html", {"form": form})


@login_required
@require_POST
def wake_seek(request: HttpRequest, seek_id: UUID) -> HttpResponse:
    seeks.wake_seek(seek=get_object_or_404(cast(User, request.user).seeks, pk=seek_id))
    return redirect("games:lobby")


@login_required
@require_POST
def end_seek(request: HttpRequest, seek_id: UUID) -> HttpResponse:
    seeks.end_seek(seek=get_object_or_404(cast(User, request.user).seeks, pk=seek_id))
    messages.success(request, _("The seek has ended. Its matches go on."))
    return redirect("games:lobby")
