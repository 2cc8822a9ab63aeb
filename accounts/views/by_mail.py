"""allauth's pages that mail leads to, or that send it."""

from typing import cast

from allauth.account import views as allauth_views
from allauth.account.forms import ResetPasswordKeyForm
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.decorators import account_required
from accounts.email_login import why_no_link
from accounts.guests import has_account
from accounts.mail.readers import confirmed_address
from accounts.models import User
from accounts.password_login import forget_failures


class ConfirmAddressView(allauth_views.ConfirmEmailView):
    def logout(self) -> None:
        """Confirming signs nobody in, so it need not sign anybody out."""


class ChoosePasswordView(allauth_views.PasswordResetFromKeyView):
    def logout(self) -> None:
        """A guest keeps their session, so that their matches follow when they sign in."""
        if has_account(self.request):
            super().logout()

    def form_valid(self, form: ResetPasswordKeyForm) -> HttpResponse:
        forget_failures(self.request, form.user.username)
        return super().form_valid(form)


@account_required
def address(request: HttpRequest) -> HttpResponseBase:
    """Without a mail server no address can be confirmed, but one can still be removed."""
    if not settings.EMAIL_URL and request.POST.keys() & {"action_add", "action_send"}:
        raise Http404
    if "action_send" in request.POST and (reason := _why_not_sent_again(request)):
        messages.error(request, reason)
        return redirect("account_email")
    return allauth_views.email(request)


def _why_not_sent_again(request: HttpRequest) -> str:
    """The page may be older than what its user has done in another tab."""
    own = {row.email: row for row in EmailAddress.objects.filter(user=request.user.pk)}
    row = own.get(request.POST.get("email", ""))
    if row is None:
        return _("That is no longer your address.")
    if row.verified:
        return _("That address is already confirmed.")
    return why_no_link(request, row.email)


@account_required
@require_safe
def no_password(request: HttpRequest) -> HttpResponseBase:
    """A session alone must not be enough to set a password, so a first one needs a reset link."""
    user = cast(User, request.user)
    if user.has_usable_password():
        return redirect("account_change_password")
    return render(request, "accounts/no_password.html", {"address": confirmed_address(user)})


def forgotten_password(request: HttpRequest) -> HttpResponseBase:
    view = allauth_views.password_reset if settings.EMAIL_URL else _ask_the_administrator
    return view(request)


@require_safe
def _ask_the_administrator(request: HttpRequest) -> HttpResponseBase:
    return render(request, "accounts/forgotten_password.html")
