"""The forms that make an account, out of a guest's row where there is one."""

from typing import Any, cast

from allauth.account import forms as allauth_forms
from allauth.account.utils import setup_user_email
from allauth.core import context
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.first_admin import make_first_admin
from accounts.forms import NameField
from accounts.guests import current_guest
from accounts.models import User


class SignupForm(allauth_forms.SignupForm):
    name = NameField(help_text=_("What other players see."))

    field_order = ["name", "username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Username")
        self.fields["username"].help_text = _("For signing in. One word, without spaces.")
        self.fields["password1"].help_text = _("At least 8 characters, and hard to guess.")
        self.fields["email"].label = _("E-mail (optional)")
        self.fields["email"].help_text = _("Other players never see it.")

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if guest := current_guest(context.request):
            guest.validate_new_name(name)
        return name

    def save(self, request: HttpRequest) -> User:
        # Hashing is slow by design, so it stays outside the transaction.
        password = make_password(self.cleaned_data["password1"])
        with transaction.atomic():
            user = _lock_guest(request) or User()
            user.is_guest = False
            user.name = self.cleaned_data["name"]
            user.username = self.cleaned_data["username"]
            user.email = self.cleaned_data["email"]
            user.password = password
            user.save()
            setup_user_email(request, user, [])
            self.custom_signup(request, user)
        return user


class FirstAdminForm(SignupForm):
    def __init__(self, *args: Any, token: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.token = token

    def custom_signup(self, request: HttpRequest, user: AbstractBaseUser) -> None:
        make_first_admin(user=cast(User, user), token=self.token)


def _lock_guest(request: HttpRequest) -> User | None:
    """Read the guest afresh, lest a second tab overwrite the account that the first has made."""
    if guest := current_guest(request):
        return User.objects.select_for_update().filter(pk=guest.pk, is_guest=True).first()
    return None
