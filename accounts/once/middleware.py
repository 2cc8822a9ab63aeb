"""Answers a post that is sent again as the first was answered, without calling its view."""

import secrets
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.deprecation import MiddlewareMixin

from accounts.guests import viewer
from accounts.models import Receipt, User
from accounts.once import receipts
from accounts.once.keys import digest_of, key_of

#: A view that shows a page instead has refused the form, and is simply called again.
DONE = {HTTPStatus.FOUND, HTTPStatus.SEE_OTHER, HTTPStatus.NO_CONTENT}
#: Holds a secret that no page shows. The CSRF cookie would not do: a form's token gives it away.
BROWSER_COOKIE = "browser"


class OnceMiddleware(MiddlewareMixin):
    """It stands before CsrfViewMiddleware, because signing in replaces the CSRF cookie.

    A second tap may bring the new cookie with the old token, and must not end in an error. Only
    repeating an answer goes past that check; a view is never called without it.
    """

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: Any
    ) -> HttpResponse | None:
        if request.method != "POST" or getattr(view, "csrf_exempt", False) or not key_of(request):
            return None
        try:
            receipt = receipts.claim(digest_of(request))
        except TimeoutError:
            response = render(request, "503.html", status=HTTPStatus.SERVICE_UNAVAILABLE)
            response["Retry-After"] = receipts.PATIENCE_SECONDS
            return response
        if receipt.status:
            return _repeat(request, receipt)
        request.once_claim = receipt, _csrf_secret(request)  # type: ignore[attr-defined]
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if claim := getattr(request, "once_claim", None):
            _record(request, response, *claim)
        has_form = settings.CSRF_COOKIE_NAME in response.cookies
        if has_form and BROWSER_COOKIE not in request.COOKIES:
            response.set_cookie(
                BROWSER_COOKIE,
                secrets.token_urlsafe(),
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response


def _record(request: HttpRequest, response: HttpResponse, receipt: Receipt, secret: str) -> None:
    user, said = viewer(request), list(messages.get_messages(request))
    # Django replaces the secret whenever somebody signs in.
    has_signed_in = secret and secret != _csrf_secret(request)
    proof = _proof(request, secret, user) if user and has_signed_in else ""
    was_refused = any(message.level == messages.ERROR for message in said)
    claimed = Receipt.objects.filter(pk=receipt.pk)
    if response.status_code in DONE and (proof or not was_refused):
        claimed.update(
            user=user,
            proof=proof,
            status=response.status_code,
            location=response.get("Location", ""),
            messages=[(message.level, str(message)) for message in said],
        )
    else:
        claimed.delete()


def _repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse | None:
    """None for anybody but the first post's sender, whose post is then treated like any other."""
    user = receipt.user
    proof = _proof(request, _csrf_secret(request), user) if user else ""
    if user and proof and constant_time_compare(receipt.proof, proof):
        login(request, user, backend=settings.AUTHENTICATION_BACKENDS[0])
    elif user != viewer(request):
        return None
    # Adding them all anew keeps any that the first answer has brought from showing twice.
    waiting = [(message.level, str(message)) for message in messages.get_messages(request)]
    for level, text in dict.fromkeys([*waiting, *map(tuple, receipt.messages)]):
        messages.add_message(request, level, text)
    if receipt.location:
        return HttpResponseRedirect(receipt.location, status=receipt.status)
    return HttpResponse(status=receipt.status)


def _csrf_secret(request: HttpRequest) -> str:
    return str(request.META.get("CSRF_COOKIE", ""))


def _proof(request: HttpRequest, secret: str, user: User) -> str:
    """Only the browser that signed in can give it, and only while a session of then would last."""
    if not (browser := request.COOKIES.get(BROWSER_COOKIE)):
        return ""
    facts = (browser, secret, user.is_active, user.get_session_auth_hash())
    return salted_hmac("accounts.once.browser", repr(facts), algorithm="sha256").hexdigest()
