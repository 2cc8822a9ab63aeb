"""Inviting a player by name. They accept with `seating.join`."""

from uuid import UUID

from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.guests import ensure_user
from accounts.models import User
from core.refusals import ActionRefused, LimitReached
from core.shortcuts import refusals_as_messages
from games.forms import InviteeField
from games.selectors.invitations import players_called
from games.services import invitations
from games.views.shortcuts import hosted_match, visible_match


@require_POST
def invite(request: HttpRequest, match_id: UUID, position: int) -> HttpResponse:
    match = hosted_match(request, match_id)
    seat = get_object_or_404(match.seats, position=position)
    with refusals_as_messages(request):
        player = find_invitee(request, InviteeField().clean(request.POST.get("invitee")))
        invitations.invite(seat=seat, player=player, sender=ensure_user(request))
    return redirect(match)


@require_POST
def withdraw(request: HttpRequest, match_id: UUID, position: int) -> HttpResponse:
    match = hosted_match(request, match_id)
    invitations.withdraw(seat=get_object_or_404(match.seats, position=position))
    return redirect(match)


@require_POST
@login_required
def decline(request: HttpRequest, match_id: UUID) -> HttpResponse:
    visible_match(request, match_id)
    invitations.decline(match_id=match_id, player=ensure_user(request))
    messages.success(request, _("You have declined the invitation."))
    return redirect("games:home")


def find_invitee(request: HttpRequest, name: str) -> User:
    """Every try counts, so that names cannot be guessed in bulk."""
    if not ratelimit.consume(request, action="find_player"):
        raise LimitReached(_("You have looked for too many names. Try again in an hour."))
    match players_called(name, asker=ensure_user(request)):
        case [player]:
            return player
        case []:
            refusal = _("Nobody here is called “%(name)s”. Check the spelling, or share the link.")
        case _:
            refusal = _("Several players are called “%(name)s”. Type @ and their username.")
    raise ActionRefused(refusal % {"name": name})
