"""Confirming an address, and what needs one: signing in by code and resetting a password."""

from allauth.account import forms as allauth_forms
from allauth.account.utils import user_pk_to_url_str
from allauth.core import context, ratelimit
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User


def owner_of(address: str) -> User | None:
    return User.objects.filter(
        emailaddress__email=address.lower(),
        emailaddress__verified=True,
        is_active=True,
        is_guest=False,
    ).first()


def reset_path(user: User) -> str:
    """Where the user can choose a password. It lapses when they do, or sign in."""
    key = allauth_forms.default_token_generator.make_token(user)
    return reverse("account_reset_password_from_key", args=[user_pk_to_url_str(user), key])


def why_no_link(request: HttpRequest, address: str) -> str:
    """Over its limit, allauth sends no link to confirm an address, and does not say so."""
    if ratelimit.consume(request, action="confirm_email", key=address.lower(), dry_run=True):
        return ""
    return _(
        "Several links have just gone to %(email)s. Look in its spam folder, "
        "or ask for another in 15 minutes."
    ) % {"email": address}


class AddAddressForm(allauth_forms.AddEmailForm):
    def clean_email(self) -> str:
        address = super().clean_email()
        if reason := why_no_link(context.request, address):
            raise ValidationError(reason, code="too_many_links")
        return address


class RequestCodeForm(allauth_forms.RequestLoginCodeForm):
    """allauth would fall back on an address that somebody has only typed in."""

    def clean_email(self) -> str:
        address = super().clean_email()
        self._user = owner_of(address)
        return address


class ResetPasswordForm(allauth_forms.ResetPasswordForm):
    def clean_email(self) -> str:
        address = super().clean_email()
        self.users = [owner] if (owner := owner_of(address)) else []
        return address
