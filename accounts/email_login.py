"""Signing in by code and resetting a password. Both need a confirmed address."""

from allauth.account import forms as allauth_forms
from allauth.account.utils import user_pk_to_url_str
from django.urls import reverse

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
