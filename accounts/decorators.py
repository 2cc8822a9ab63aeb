"""View decorators that tell accounts from guests, as `login_required` cannot."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.utils import get_login_redirect_url
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render

from accounts.admission import may_play
from accounts.guests import current_guest, has_account, viewer

View = Callable[..., HttpResponseBase]


def account_required(view: View) -> View:
    """Send a guest to sign up, and a stranger to sign in."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not has_account(request):
            return redirect_to_login(request.get_full_path(), login_url="account_signup")
        return view(request, *args, **kwargs)

    return login_required(guarded)


def for_players(view: View) -> View:
    """Where guests may not play, say so in place of a form that could only be refused."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not may_play(viewer(request)):
            return render(request, "accounts/no_guests.html", status=403)
        return view(request, *args, **kwargs)

    return guarded


def without_account(view: View) -> View:
    """Let in strangers and guests, and send others on to where they were going."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if has_account(request):
            return HttpResponseRedirect(get_login_redirect_url(request))
        return view(request, *args, **kwargs)

    return guarded


def as_stranger(view: View) -> View:
    """allauth offers a code only to somebody who is not signed in, so hide a guest from it."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        request.guest_set_aside = current_guest(request)  # type: ignore[attr-defined]
        request.user = AnonymousUser()
        return view(request, *args, **kwargs)

    return without_account(guarded)


def needs_mail(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.EMAIL_URL:
            raise Http404
        return view(request, *args, **kwargs)

    return guarded
