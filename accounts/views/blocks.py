"""Blocking a player, and the list of those blocked."""

from typing import cast
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import blocks
from accounts.models import User
from core.shortcuts import refusals_as_messages


@login_required
@require_safe
def block_list(request: HttpRequest) -> HttpResponse:
    own = cast(User, request.user).blocks.select_related("blocked").order_by("-created_at")
    return render(request, "accounts/blocks.html", {"blocks": own})


@login_required
@require_POST
def block(request: HttpRequest, public_id: UUID) -> HttpResponse:
    other = get_object_or_404(User, public_id=public_id)
    with refusals_as_messages(request):
        blocks.block(blocker=cast(User, request.user), blocked=other)
        messages.success(request, _("You have blocked %(name)s.") % {"name": other})
    return redirect("accounts:blocks")


@login_required
@require_POST
def unblock(request: HttpRequest, public_id: UUID) -> HttpResponse:
    cast(User, request.user).blocks.filter(blocked__public_id=public_id).delete()
    messages.success(request, _("The block is lifted."))
    return redirect("accounts:blocks")
