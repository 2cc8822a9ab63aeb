"""Inviting a player by name. They accept with `seating.join`."""

from typing import cast
from uuid import UUID

from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.forms import BoundField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.guests import ensure_user
from accounts.models import User
from core.names import name_key
from core.refusals import ActionRefused, LimitReached
from core.shortcuts import refusals_as_messages
from games.forms import InviteeField, WhichPlayerField, WhichPlayerForm
from games.selectors.invitations import players_called, typed_username
from games.services import invitations
from games.views.shortcuts import hosted_match, visible_match


class InDoubt(ActionRefused):
    """The asker has yet to choose among the players whom a name may mean."""


@require_POST
def invite(request: HttpRequest, match_id: UUID, position: int) -> HttpResponse:
    match = hosted_match(request, match_id)
    seat = get_object_or_404(match.seats, position=position)
    with refusals_as_messages(request):
        name = InviteeField().clean(request.POST.get("invitee"))
        which = WhichPlayerForm(request.POST)["which"]
        try:
            player = find_invitee(request, name, which)
        except InDoubt:
            which.field.widget.attrs["required"] = True
            context = {"match": match, "name": name, "which": which}
            return render(request, "games/which_invitee.html", context)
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
    invitations.decline(match_id=match_id, player=cast(User, request.user))
    messages.success(request, _("You have declined the invitation."))
    return redirect("games:home")


def find_invitee(request: HttpRequest, name: str, which: BoundField | None = None) -> User:
    """If the name leaves a doubt, `which` offers the players, and its answer settles it.

    Every try counts, so that names cannot be guessed in bulk.
    """
    if not ratelimit.consume(request, action="find_player"):
        raise LimitReached(_("You have looked for too many names. Try again in an hour."))
    asker = ensure_user(request)
    players = players_called(name, asker=asker)
    if not players:
        refusal = _("Nobody here is called “%(name)s”. Check the spelling, or share the link.")
        raise ActionRefused(refusal % {"name": name})
    first, *others = players
    if not others and (
        name_key(first.name) == name_key(name) or first.username == typed_username(name)
    ):
        return first
    if which is not None:
        field = cast(WhichPlayerField, which.field)
        if offered := field.offer(players, typed=name, asker=asker):
            if which.data in offered:
                return offered[which.data]
            raise InDoubt(_("Please choose whom you mean by “%(name)s”.") % {"name": name})
    refusal = _("Several players are called “%(name)s”. Type @ and their username.")
    raise ActionRefused(refusal % {"name": name})
