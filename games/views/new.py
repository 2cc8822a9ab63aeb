"""Starting a match: by the form, or with one click against a bot."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from accounts.guests import ensure_user
from accounts.models import User
from core.refusals import Refused
from core.shortcuts import refusals_as_messages
from games.forms import NewMatchForm
from games.models import Match, Seat
from games.registry import GAMES
from games.services.invitations import invite
from games.services.matches import Terms, create_match
from games.services.seats import say_ready
from games.views.invitations import find_invitee
from games.views.shortcuts import game_or_404


@require_http_methods(["GET", "HEAD", "POST"])
def new_match(request: HttpRequest, game: str | None = None) -> HttpResponse:
    form = NewMatchForm(request.POST if request.method == "POST" else None, game=game_or_404(game))
    if form.is_valid():
        try:
            host = ensure_user(request, form.cleaned_data["name"])
            invitees = _find_invitees(request, form)
            if not form.errors:
                return redirect(_set_the_table(host, form, invitees))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return render(request, "games/new.html", {"form": form, "games": GAMES.values()})


@require_POST
def play_a_bot(request: HttpRequest, game: str) -> HttpResponse:
    terms = Terms(game=game_or_404(game).KEY)
    with refusals_as_messages(request):
        host = ensure_user(request)
        match = create_match(host=host, terms=terms, holders=[host, Seat.Bot.EASY])
        say_ready(seat=match.seats.get(player=host))  # The click says so.
        return redirect(match)
    return redirect("games:home")


def _find_invitees(request: HttpRequest, form: NewMatchForm) -> dict[int, User]:
    invitees = {}
    for position, field in form.invitee_fields().items():
        try:
            invitees[position] = find_invitee(
                request, form.cleaned_data[field], form.which_field(field)
            )
        except Refused as refusal:
            form.add_error(field, refusal.message)
    return invitees


@transaction.atomic
def _set_the_table(host: User, form: NewMatchForm, invitees: dict[int, User]) -> Match:
    """If an invitation is refused, there is no match either."""
    match = create_match(host=host, terms=form.terms(), holders=form.holders(host))
    for position, player in invitees.items():
        invite(seat=match.seats.get(position=position), player=player, sender=host)
    return match
