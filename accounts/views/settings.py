"""The settings page and the language switch."""

from typing import cast

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from accounts.forms import SettingsForm
from accounts.models import User


@login_required
def edit(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    initial = {
        "name": user.name,
        "language": translation.get_language(),
        "time_zone": timezone.get_current_timezone_name(),
    }
    form = SettingsForm(request.POST or None, initial=initial)
    form.fields["name"].validators.append(user.validate_new_name)
    if form.is_valid():
        changes = form.cleaned_data | {"folded_name": form.cleaned_data["name"]}
        User.objects.filter(pk=user.pk).update(**changes)
        with translation.override(form.cleaned_data["language"]):
            messages.success(request, _("Your settings are saved."))
        return redirect("accounts:settings")
    context = {"form": form, "addresses": EmailAddress.objects.filter(user=user).order_by("pk")}
    return render(request, "accounts/settings.html", context)


@require_POST
def switch_language(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("language", "")
    if request.user.is_authenticated and language in dict(settings.LANGUAGES):
        User.objects.filter(pk=request.user.pk).update(language=language)
    return set_language(request)
