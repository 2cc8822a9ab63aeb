"""Guests: people who play without having signed up."""

import secrets

from allauth.core import ratelimit
from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.admission import check_may_play
from accounts.forms import NameField
from accounts.models import User
from accounts.names import generate_name
from accounts.turning_away import check_may_start_afresh
from core.refusals import LimitReached


class TooManyGuests(LimitReached):
    """The client's address has used up the `guest` rate in ACCOUNT_RATE_LIMITS."""


def viewer(request: HttpRequest) -> User | None:
    """Who is signed in, as a guest or with an account."""
    return request.user if request.user.is_authenticated else None


def has_account(request: HttpRequest) -> bool:
    return request.user.is_authenticated and not request.user.is_guest


def current_guest(request: HttpRequest) -> User | None:
    set_aside: User | None = getattr(request, "guest_set_aside", None)  # See `as_stranger`.
    user = set_aside or request.user
    return user if user.is_authenticated and user.is_guest else None


def new_guest(name: str) -> User:
    """A guest who is not saved yet."""
    guest = User(username=f"guest-{secrets.token_hex(8)}", name=name, is_guest=True)
    guest.set_unusable_password()
    return guest


def ensure_user(request: HttpRequest, name: str = "") -> User:
    """Return the signed-in user, or make a guest called `name` and sign them in.

    Call it for a POST only: a link preview must not make a guest, and a GET is not throttled.
    Raises ValidationError for a name that NameField refuses, and AccountNeeded for whoever the
    site's settings do not let play.
    """
    check_may_play(viewer(request))
    if request.user.is_authenticated:
        return request.user
    check_may_start_afresh(request)
    name = NameField(required=False).clean(name) or generate_name()
    if not ratelimit.consume(request, action="guest"):
        raise TooManyGuests(
            _("Too many guests have joined from your network. Sign in, or try again later.")
        )
    guest = new_guest(name)
    guest.save()
    login(request, guest, backend=settings.AUTHENTICATION_BACKENDS[0])
    return guest
