"""The site's addresses, and requests to them that leave nothing behind."""

from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from django.core.cache import cache
from django.db import connection, transaction
from django.http import SimpleCookie
from django.test import Client
from django.urls import URLResolver, get_resolver

from accounts.tokens import make_token, token_user
from ops.monitoring.middleware import PROBES

SIGN_IN_PAGES = {"/accounts/login/", "/accounts/signup/", "/admin/login/"}
#: The API reads a body before it looks for the seat, so the body has to be a sound one.
API_BODY = {"version": 0, "action": "pass"}


class Url(NamedTuple):
    name: str
    route: str


class Answer(NamedTuple):
    method: str
    status: int
    is_refusal: bool
    text: str
    writes: list[str]


def all_urls():
    """The URLconf's, and the probes that are answered ahead of it."""
    return [*_urls_of(get_resolver()), *(Url(path[1:], path[1:]) for path in PROBES)]


def _urls_of(resolver, route="", namespace=""):
    for each in resolver.url_patterns:
        whole = f"{route}{each.pattern}"
        if isinstance(each, URLResolver):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from _urls_of(each, whole, inner)
        else:
            yield Url(namespace + each.name if each.name else whole, whole)


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Visitor:
    """Its client is spared the CSRF check, which would hide a missing rule behind its own 403."""

    def __init__(self, user, secret=""):
        self.client = Client(raise_request_exception=False)
        if user:
            self.client.force_login(user)
        if user and not user.is_guest:
            secret = make_token(user=user, name="Walk")
            token_user(secret)  # A token's first use is written down.
        self.headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        self.cookies = {name: cookie.value for name, cookie in self.client.cookies.items()}

    def visit(self, path):
        return [self._ask(method, path) for method in ("GET", "POST")]

    def _ask(self, method, path):
        writes = []

        def note(execute, sql, *args):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")):
                writes.append(sql)
            return execute(sql, *args)

        cache.clear()
        self.client.cookies = SimpleCookie(self.cookies)
        with undone(), connection.execute_wrapper(note):
            response = self._send(method, path)
        status, onward = response.status_code, urlsplit(response.get("Location", "")).path
        is_sent_to_sign_in = onward in SIGN_IN_PAGES and "next=" in response["Location"]
        is_refusal = status in {401, 403, 404, 405} or is_sent_to_sign_in
        text = f"{response.headers}{response.getvalue().decode(errors='replace')}"
        return Answer(method, status, is_refusal, text, writes)

    def _send(self, method, path):
        if method == "GET":
            return self.client.get(path, headers=self.headers)
        if path.startswith("/api/"):
            return self.client.post(path, API_BODY, "application/json", headers=self.headers)
        return self.client.post(path, {"name": "Somebody"}, headers=self.headers)
