"""Starting a match: by the form, or with one click against a bot."""

from dataclasses import asdict
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.decorators import for_players
from accounts.guests import ensure_user, viewer
from accounts.models import User
from core.refusals import Refused
from core.shortcuts import refusals_as_messages
from games.forms import BotForm, NewMatchForm
from games.forms.new_match import initial_from
from games.forms.seek import SeekForm
from games.models import Match, Seat
from games.registry import GAMES
from games.selectors.matches import last_match_set_by
from games.services.invitations import invite
from games.services.matches import Terms, create_match
from games.services.seats import say_ready
from games.views.invitations import find_invitee
from games.views.shortcuts import game_or_404


@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def new_match(request: HttpRequest, game: str | None = None) -> HttpResponse:
    """With `challenge`, a player's public id, the second seat is kept for them."""
    rules, user, opponent = game_or_404(game), viewer(request), _challenged(request)
    initial = initial_from(last_match_set_by(user, rules.KEY) if user else None, opponent)
    form = NewMatchForm(
        request.POST if request.method == "POST" else None, game=rules, initial=initial
    )
    if form.is_valid():
        try:
            host = ensure_user(request, form.cleaned_data["name"])
            invitees = _find_invitees(request, form, opponent)
            if not form.errors:
                return redirect(_set_the_table(host, form, invitees))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return render(request, "games/new.html", {"form": form, "games": GAMES.values()})


@require_POST
def play_a_bot(request: HttpRequest, game: str) -> HttpResponse:
    terms, form = Terms(game=game_or_404(game).KEY), BotForm(request.POST)
    bot = form.cleaned_data["bot"] if form.is_valid() else Seat.Bot.EASY
    with refusals_as_messages(request):
        host = ensure_user(request)
        match = create_match(host=host, terms=terms, holders=[host, bot])
        say_ready(seat=match.seats.get(player=host))  # The click says so.
        return redirect(match)
    return redirect("games:home")


@require_safe
def length(request: HttpRequest) -> HttpResponse:
    """How long a match on a form's terms would take. Nothing, if they are not a slow match's."""
    form = SeekForm(request.GET)
    terms = (
        asdict(form.terms()) | {"players": form.cleaned_data["players"]}
        if form.is_valid()
        else None
    )
    return render(request, "games/length.html", {"terms": terms})


def _challenged(request: HttpRequest) -> User | None:
    try:
        return User.objects.filter(
            public_id=UUID(request.GET.get("challenge", "")), is_active=True
        ).first()
    except ValueError:
        return None


def _find_invitees(
    request: HttpRequest, form: NewMatchForm, opponent: User | None
) -> dict[int, User]:
    invitees = {}
    for position, field in form.invitee_fields().items():
        if opponent and form.cleaned_data[field] == opponent.name:
            invitees[position] = opponent
            continue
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
