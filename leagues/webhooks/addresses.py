"""What a webhook's address may be, and which service it names."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from core.guarded_client import is_private_host

_DISCORD_PATH = re.compile(r"/api(/v\d+)?/webhooks/[^/]+/[^/]+/?")
_DISCORD_HOST = re.compile(r"(.+\.)?discord(app)?\.(com|gg)")
_SLACK_HOST = re.compile(r"(.+\.)?slack\.com")


def is_discord(url: str) -> bool:
    """Any other address gets Slack's format, which other chat servers read too."""
    return bool(_DISCORD_PATH.fullmatch(urlsplit(url).path))


def address_to_post(url: str) -> str:
    """Unless it is asked to wait, Discord answers before it knows whether the message is stored."""
    if not is_discord(url):
        return url
    parts = urlsplit(url)
    return parts._replace(query=urlencode(dict(parse_qsl(parts.query), wait="true"))).geturl()


def validate_webhook_url(url: str) -> None:
    """Refuse what is plainly wrong. Where a name leads is checked at each sending."""
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").rstrip(".")
    except ValueError:
        raise ValidationError(_("That is not a web address."), code="invalid") from None
    if parts.scheme != "https" or not host:
        raise ValidationError(_("A webhook’s address begins with https://."), code="scheme")
    if is_private_host(host):
        raise ValidationError(
            _("A webhook must be on the public internet, not on a private network."), code="private"
        )
    if (_DISCORD_HOST.fullmatch(host) and "/webhooks/" not in parts.path) or (
        _SLACK_HOST.fullmatch(host) and host != "hooks.slack.com"
    ):
        raise ValidationError(
            _(
                "That is the address of a page, not of a webhook. Make a webhook in the settings "
                "of Discord or Slack, and copy its address."
            ),
            code="page",
        )
