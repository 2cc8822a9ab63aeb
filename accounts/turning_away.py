"""Keeping a suspended person from signing in, and their browser from starting afresh."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.deprecation import MiddlewareMixin
from django.utils.module_loading import import_string
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from accounts.suspensions import suspended_users

#: The ids of those who have been signed in here. Only a suspension that holds gives it any effect.
COOKIE = "former_users"
MAX_REMEMBERED = 10
#: In a session: when the latest suspension began that the session has outlasted.
_OUTLASTED = "outlasted_suspension"


class Suspended(Exception):
    """Raised in a view, it sends the visitor to the page that says why."""

    def __init__(self, user: User) -> None:
        self.user = user


def check_not_suspended(user: User) -> None:
    """Call it before signing somebody in."""
    if user.is_suspended:
        raise Suspended(user)


def check_may_start_afresh(request: HttpRequest) -> None:
    """Call it before making a guest or an account."""
    if request.user.is_authenticated:
        return
    known = _former_users(request)
    if barred := getattr(request, "suspended_user", None):
        known.append(barred.pk)
    if user := suspended_users().filter(pk__in=known).first():
        raise Suspended(user)


def note_outlasted(request: HttpRequest, user: User) -> None:
    if user.suspended_at:
        request.session[_OUTLASTED] = user.suspended_at.isoformat()


class SuspensionMiddleware(MiddlewareMixin):
    """Treats a suspended person as a stranger, and tells their browser once why.

    An account's session ends. A guest's lies idle, as it is their only way back to their matches.
    """

    def process_request(self, request: HttpRequest) -> None:
        user = request.user
        if not user.is_authenticated:
            return
        request.arrived_as = user  # type: ignore[attr-defined]
        if user.is_suspended:
            request.suspended_user = user  # type: ignore[attr-defined]
            request.user = AnonymousUser()
        elif not user.is_guest and not _has_outlasted(request, user):
            request.session.flush()
            request.user = AnonymousUser()

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: Any
    ) -> HttpResponse | None:
        user: User | None = getattr(request, "suspended_user", None)
        if user is None or _has_outlasted(request, user) or not _shows_a_page(request, view):
            return None
        if user.is_guest:
            note_outlasted(request, user)
        else:
            request.session.flush()
        return _explain(request, user)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Suspended):
            return None
        response = _explain(request, error.user)
        _remember(request, response, error.user)
        return response

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Whoever signs out is remembered too, since a suspension may follow."""
        user = getattr(request, "arrived_as", None)
        if user and user != request.user and COOKIE not in response.cookies:
            _remember(request, response, user)
        return response


def _has_outlasted(request: HttpRequest, user: User) -> bool:
    since = user.suspended_at
    return since is None or request.session.get(_OUTLASTED) == since.isoformat()


def _shows_a_page(request: HttpRequest, view: Callable[..., Any]) -> bool:
    """Not so for the API, to which cookies mean nothing, or for a fetch in the background."""
    is_navigation = request.headers.get("Sec-Fetch-Mode", "navigate") == "navigate"
    is_seen = is_navigation or "HX-Request" in request.headers
    return is_seen and not getattr(view, "csrf_exempt", False)


def _explain(request: HttpRequest, user: User) -> HttpResponse:
    path = import_string(settings.SUSPENSION_PAGE)(user)
    if "HX-Request" in request.headers:
        return HttpResponseClientRedirect(path)
    return HttpResponseRedirect(path)


def _former_users(request: HttpRequest) -> list[int]:
    return [int(pk) for pk in (request.get_signed_cookie(COOKIE, "") or "").split("-") if pk]


def _remember(request: HttpRequest, response: HttpResponse, user: User) -> None:
    known = list(dict.fromkeys([user.pk, *_former_users(request)]))[:MAX_REMEMBERED]
    response.set_signed_cookie(
        COOKIE,
        "-".join(map(str, known)),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
