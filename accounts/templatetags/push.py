from typing import Any

from django import template
from django.http import HttpRequest
from django.http.request import split_domain_port

from accounts.push.devices import this_device
from accounts.push.keys import site_keys

register = template.Library()

#: Browsers treat these as they do HTTPS.
_TRUSTED_HOSTS = ("localhost", "127.0.0.1", "[::1]")


@register.simple_tag
def push_is_possible(request: HttpRequest) -> bool:
    return request.is_secure() or split_domain_port(request.get_host())[0] in _TRUSTED_HOSTS


@register.simple_tag
def push_is_wanting(request: HttpRequest) -> bool:
    """Whether to offer push: it is possible, and no device of the reader's has it."""
    user = request.user
    return (
        user.is_authenticated
        and push_is_possible(request)
        and not user.devices.filter(is_failing=False).exists()
    )


@register.simple_tag
def own_device(request: HttpRequest) -> Any:
    return this_device(request).filter(user=request.user.pk).first()


@register.simple_tag
def push_server_key() -> str:
    return site_keys().server_key
