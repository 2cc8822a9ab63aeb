"""Telling a post that is sent again from a new one."""

from hashlib import sha256

from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.views.decorators.debug import sensitive_variables

FIELD = "once"


def key_of(request: HttpRequest) -> str:
    """What tells this showing of a form from the next, or "" if the form has no `once_key`.

    Django masks the CSRF token anew for every page, so it serves, and pages need no other random
    bytes. static/js/once.js fills in the field where one page sends a form anew on purpose.
    """
    if FIELD not in request.POST:
        return ""
    return request.POST.get(FIELD) or request.POST.get("csrfmiddlewaretoken", "")


@sensitive_variables()
def digest_of(request: HttpRequest) -> str:
    """Equal for posts of the same key and values. The key is never stored, and so salts it."""
    files = []
    for name in request.FILES:
        for upload in request.FILES.getlist(name):
            files.append((name, sha256(upload.read()).hexdigest()))
            upload.seek(0)
    post = (request.get_full_path(), sorted(request.POST.lists()), files)
    return salted_hmac("accounts.once.post", repr(post), algorithm="sha256").hexdigest()
