"""Taking a guest along to an iPhone's home screen, where Safari's cookies may not follow.

The icon opens an address that signs its guest in, once and within a day. Others have a password.
"""

from uuid import UUID

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import current_guest
from accounts.models import User
from accounts.turning_away import check_not_suspended

#: An iPad says that it is a Mac. Other browsers share their cookies with what they install.
_APPLE = ("iPhone", "iPad", "Macintosh")


class _Tokens(PasswordResetTokenGenerator):
    """Signing in spoils one, since it depends on when its user last did."""

    key_salt = "accounts.home_screen"


def start_path(request: HttpRequest) -> str:
    guest, agent = current_guest(request), request.headers.get("User-Agent", "")
    if guest and any(name in agent for name in _APPLE):
        return reverse("accounts:home_screen", args=[guest.public_id, _Tokens().make_token(guest)])
    return reverse(settings.LOGIN_REDIRECT_URL)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def arrive(request: HttpRequest, public_id: UUID, token: str) -> HttpResponse:
    """The icon keeps this address for good. Only a POST signs in, so that no link can."""
    if request.user.is_authenticated:
        return redirect(settings.LOGIN_REDIRECT_URL)
    guest = User.objects.filter(public_id=public_id, is_guest=True, is_active=True).first()
    if not _Tokens().check_token(guest, token):
        guest = None
    if guest and request.method == "POST":
        check_not_suspended(guest)
        login(request, guest, backend=settings.AUTHENTICATION_BACKENDS[0])
        return redirect("accounts:notices")
    response = render(request, "accounts/home_screen.html", {"guest": guest})
    response["Referrer-Policy"] = "strict-origin"
    return response
