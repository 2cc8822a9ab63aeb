"""How somebody is told: their devices, the kinds for each channel, and quiet hours."""

from typing import cast

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.mail import preferences
from accounts.mail.readers import confirmed_address
from accounts.models import MailKind, User
from accounts.notices import news
from accounts.notices.forms import ChoicesForm


class ClearForm(forms.Form):
    up_to = forms.IntegerField(min_value=0, max_value=2**63 - 1)


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def choices(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    # Only a confirmed address, or anybody could turn a stranger's mail on again.
    address = confirmed_address(user) if settings.EMAIL_URL else ""
    mailbox = preferences.mailbox_of(address)
    initial = {
        "push": [kind for kind in MailKind.values if kind not in user.unwanted_push],
        "mail": preferences.wanted_kinds(mailbox),
        "quiet_from": user.quiet_from,
        "quiet_until": user.quiet_until,
    }
    form = ChoicesForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        chosen = form.cleaned_data
        User.objects.filter(pk=user.pk).update(
            unwanted_push=[kind for kind in MailKind.values if kind not in chosen["push"]],
            quiet_from=chosen["quiet_from"],
            quiet_until=chosen["quiet_until"],
        )
        # A page from before the address was confirmed had no boxes for it.
        if address and "with_mail" in request.POST:
            preferences.choose_kinds(mailbox=mailbox, wanted=chosen["mail"])
        messages.success(request, _("Your settings are saved."))
        return redirect("accounts:notices")
    return render(request, "accounts/notices.html", {"form": form, "address": address})


@login_required
@require_POST
def clear_news(request: HttpRequest) -> HttpResponse:
    if (form := ClearForm(request.POST)).is_valid():
        news.clear_news(cast(User, request.user), up_to=form.cleaned_data["up_to"])
    return redirect(settings.LOGIN_REDIRECT_URL)
