"""Who is calling, and whether they may call again yet. Cookies count for nothing here."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.adapter import get_adapter
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_variables
from ninja.errors import AuthenticationError
from ninja.security import HttpBearer

from accounts.models import User
from accounts.tokens import ended_token_user, token_user
from games.api import rate_limits
from games.api.errors import too_many_requests

View = Callable[..., HttpResponseBase]


class ApiRequest(HttpRequest):
    user: User


class Token(HttpBearer):
    """Sets `request.user`, so that the pages' checks of who may do what serve here too."""

    openapi_description = "Make a token in your account's settings."

    def __init__(self, *, counted: bool = True) -> None:
        super().__init__()
        self.counted = counted

    def __call__(self, request: HttpRequest) -> User:
        user: User | None = super().__call__(request)
        if user is None:
            rate_limits.BAD_TOKENS.spend(get_adapter().get_client_ip(request))
            raise AuthenticationError(message=_why_unknown(request))
        request.user = user
        if self.counted:
            rate_limits.IDLE_REQUESTS.spend(user.pk)
        return user

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return token_user(token.strip())


def anybody(request: HttpRequest) -> bool:
    """Goes before `Token` where none is needed. A token that is sent must still be good."""
    if "Authorization" in request.headers:
        return False
    request.user = AnonymousUser()
    rate_limits.WITHOUT_A_TOKEN.spend(get_adapter().get_client_ip(request))
    return True


def counted_if_refused(view: View) -> View:
    """For moves, with `Token(counted=False)`: a legal one is played whatever the count is."""

    @wraps(view)
    def counting(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        response = view(request, **kwargs)
        if response.status_code == 200:
            rate_limits.IDLE_REQUESTS.forgive(request.user.pk)
        elif hasattr(request, "auth"):
            try:
                rate_limits.IDLE_REQUESTS.spend(request.user.pk)
            except rate_limits.TooManyRequests as refusal:
                return too_many_requests(refusal)
        return response

    return counting


@sensitive_variables("secret")
def _why_unknown(request: HttpRequest) -> str:
    scheme, space, secret = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not space:
        return _("The request lacks the header “Authorization: Bearer TOKEN”.")
    if (user := ended_token_user(secret.strip())) is None:
        return _("This token is unknown, revoked, or belongs to an account that is closed.")
    if user.is_suspended:
        return _("This token’s account is suspended. Sign in on the site to read why.")
    return _("A suspension has ended this token. Make a new one.")
