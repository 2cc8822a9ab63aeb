"""Turning push on for a browser, trying it, and turning it off."""

from typing import cast

from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import MailKind, User
from accounts.push import devices
from accounts.push.forms import SubscriptionForm
from core.shortcuts import local_path, refusals_as_messages


@login_required
@require_POST
def add_device(request: HttpRequest) -> HttpResponse:
    user, form = cast(User, request.user), SubscriptionForm(request.POST)
    if not request.POST.get("endpoint"):
        messages.error(request, _("This browser has not turned push on. See below what it needs."))
    elif not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        cause = (
            errors[0]
            if field in ("endpoint", "__all__")
            else _("The browser’s keys are not valid.")
        )
        messages.error(request, _("Push is not on. %(cause)s") % {"cause": cause})
    else:
        with refusals_as_messages(request):
            agent = request.headers.get("User-Agent", "")
            device = devices.add_device(user=user, user_agent=agent, **form.cleaned_data)
            devices.this_device(request).exclude(pk=device.pk).delete()
            messages.success(request, _("Push is on for this device."))
            # Somebody who has turned their turns off needs to see that.
            is_ready = MailKind.TURN not in user.unwanted_push
            response = redirect(_onward(request) if is_ready else "accounts:notices")
            devices.remember_device(response, device)
            return response
    return redirect("accounts:notices")


@login_required
@require_POST
def test_device(request: HttpRequest, device_id: int) -> HttpResponse:
    device = get_object_or_404(cast(User, request.user).devices, pk=device_id)
    if ratelimit.consume(request, action="test_push"):
        devices.send_test(device)
        messages.success(request, _("A test is on its way, and should arrive within seconds."))
    else:
        messages.error(request, _("That was many tests. Please wait a minute."))
    return redirect("accounts:notices")


@login_required
@require_POST
def remove_device(request: HttpRequest, device_id: int) -> HttpResponse:
    get_object_or_404(cast(User, request.user).devices, pk=device_id).delete()
    messages.success(request, _("That device gets no more push."))
    return redirect("accounts:notices")


def _onward(request: HttpRequest) -> str:
    return local_path(request.POST.get("next", "")) or str(settings.LOGIN_REDIRECT_URL)
