"""Signing in with a password, and the limit on guessing it."""

from typing import Any

from allauth.account import forms as allauth_forms
from allauth.core import ratelimit
from django import forms
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User

#: Its rate is in ACCOUNT_RATE_LIMITS. Its key is the username, and nothing else of the request.
FAILURES = "login_failed"


class LoginForm(allauth_forms.LoginForm):
    """allauth's own login by address would take one that somebody has only typed in."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"] = forms.CharField(
            label=_("Username or e-mail address"),
            help_text=_("An address works once you have confirmed it."),
            max_length=254,
            widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
        )


def usernames_for(login: str) -> list[str]:
    """The accounts that it may mean: two, if one's username is another's address.

    What means nobody stands for itself, so that it fails and is counted like any other.
    """
    username = User.normalize_username(login)
    confirmed = Q(emailaddress__email=login.lower(), emailaddress__verified=True)
    owners = list(User.objects.filter(confirmed).values_list("username", flat=True))
    if owners and not User.objects.filter(username=username).exists():
        return owners
    return list(dict.fromkeys([username, *owners]))


def may_try(request: HttpRequest, username: str) -> bool:
    return ratelimit.consume(request, action=FAILURES, key=username, dry_run=True)


def count_failure(request: HttpRequest, username: str) -> None:
    ratelimit.consume(request, action=FAILURES, key=username)


def forget_failures(request: HttpRequest, username: str) -> None:
    ratelimit.clear(request, action=FAILURES, key=username)
