"""Downloading one's data, and deleting one's account."""

from typing import cast

from allauth.account.decorators import reauthentication_required
from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.forms import DeletionForm
from accounts.models import User
from accounts.privacy import delete_account, export_account, obstacles_to_deleting


@never_cache
@require_POST
@login_required
@rate_limit(action="export")  # type: ignore[untyped-decorator]
def export(request: HttpRequest) -> HttpResponse:
    name = f"stammtisch-{timezone.localdate()}.json"
    return JsonResponse(
        export_account(cast(User, request.user)),
        json_dumps_params={"indent": 1, "ensure_ascii": False},
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@login_required
@reauthentication_required(  # type: ignore[untyped-decorator]
    allow_get=True, enabled=lambda request: request.user.has_usable_password()
)
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeletionForm(request.POST or None)
    obstacles = obstacles_to_deleting(user)
    if form.is_valid():
        try:
            delete_account(user=user)
        except ValidationError as error:
            obstacles = error.messages
        else:
            logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("games:home")
    return render(request, "accounts/delete.html", {"form": form, "obstacles": obstacles})
