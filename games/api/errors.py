"""Every refusal as `{"detail": "a sentence"}`, with the status that fits it."""

from collections.abc import Mapping
from json import JSONDecodeError
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from ninja.errors import HttpError, ValidationError

from core.refusals import ActionRefused, Refused
from games.api.rate_limits import TooManyRequests
from games.models import Match

#: What `explain` answers. Anything else is a fault of ours, and is logged as one.
REFUSALS = (
    Http404,
    HttpError,
    Match.DoesNotExist,
    PermissionDenied,
    Refused,
    TooManyRequests,
    ValidationError,
)


def explain(request: HttpRequest, error: object) -> JsonResponse:
    match error:
        case ActionRefused():
            return _answer(422, error.message)
        case Refused():
            return _answer(409, error.message)
        case PermissionDenied():
            return _answer(403, str(error))
        case TooManyRequests():
            return too_many_requests(error)
        case ValidationError():
            return _invalid(error.errors[0])
        case HttpError(status_code=400):
            return _answer(400, _unreadable(error.__cause__))
        case HttpError(status_code=401):
            return _answer(401, error.message, {"WWW-Authenticate": "Bearer"})
        case HttpError():
            return _answer(error.status_code, error.message)
    return _answer(404, _("There is no match with that id that you may see."))


def too_many_requests(refusal: TooManyRequests) -> JsonResponse:
    return _answer(429, str(refusal), {"Retry-After": str(refusal.wait)})


def _answer(status: int, detail: str, headers: dict[str, str] | None = None) -> JsonResponse:
    return JsonResponse({"detail": detail}, status=status, headers=headers)


def _unreadable(cause: BaseException | None) -> str:
    if isinstance(cause, JSONDecodeError):
        place = {"line": cause.lineno, "column": cause.colno}
        return _("The body stops being JSON at line %(line)s, column %(column)s.") % place
    return _("The body is not UTF-8, is nested too deeply, or holds too long a number.")


def _invalid(error: Mapping[str, Any]) -> JsonResponse:
    """Pydantic's first complaint. Its place begins with the part of the request."""
    part, *path = error["loc"]
    if part == "path":
        return _answer(404, _("The id in this address is not a UUID."))
    if part == "body":
        path = path[1:]  # The name of the view's parameter.
    field = Truncator(".".join(map(str, path))).chars(40)

    if error["type"] == "value_error":
        detail = error["ctx"]["error"]
    elif not path:
        detail = _("The body must be a JSON object with text for keys.")
    elif error["type"] == "missing":
        detail = _("“%(field)s” is missing.") % {"field": field}
    elif error["type"] == "extra_forbidden":
        detail = _("There is no field called “%(field)s”.") % {"field": field}
    else:
        reason = error["msg"][0].lower() + error["msg"][1:]
        detail = _("“%(field)s” is wrong: %(reason)s.") % {"field": field, "reason": reason}
    return _answer(422, detail)
