"""Refuses large requests before Django, which would spool any body to disk, sees them."""

import json
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.conf import settings
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _

from games.api import API_PREFIX

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Application = Callable[..., Awaitable[None]]

#: These take a file or a long text, and state a limit of their own.
LARGE_FORMS = {"admin:core_legaltext_write", "leagues:import_season", "leagues:roster"}


def limit_request_size(application: Application) -> Application:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        is_large = _is_large_form(scope)
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE if is_large else settings.MAX_BODY_BYTES
        refuse = _send_back if is_large else _refuse
        if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
            await refuse(scope, send)
            return

        # A chunked body declares no length, so count what arrives.
        received = 0

        async def receive_within_limit() -> Mapping[str, Any]:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit:
                return message
            await refuse(scope, send)
            # Django reads the whole body before it answers, and drops the request at this.
            return {"type": "http.disconnect"}

        await application(scope, receive_within_limit, send)

    return limited


def _is_large_form(scope: Scope) -> bool:
    if scope["method"] != "POST" or scope["path"].startswith(API_PREFIX):
        return False
    try:
        return resolve(scope["path"]).view_name in LARGE_FORMS
    except Resolver404:
        return False


async def _send_back(scope: Scope, send: Send) -> None:
    """To the form, which says what to do about a list that is too large."""
    query = urlencode(dict(parse_qsl(scope["query_string"].decode("latin-1"))) | {"too-large": 1})
    headers = [(b"location", f"{scope['path']}?{query}".encode()), (b"content-length", b"0")]
    status = HTTPStatus.SEE_OTHER.value
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body"})


async def _refuse(scope: Scope, send: Send) -> None:
    size = settings.MAX_BODY_BYTES // 1024
    text = _("This request is larger than the limit of %(size)d KiB.") % {"size": size}
    if scope["path"].startswith(API_PREFIX):
        kind, body = b"application/json", json.dumps({"detail": text}).encode()
    else:
        kind, body = b"text/plain; charset=utf-8", text.encode()
    headers = [(b"content-type", kind), (b"content-length", b"%d" % len(body))]
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE.value
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
