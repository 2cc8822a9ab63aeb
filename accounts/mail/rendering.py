"""From a row of the outbox to a message."""

import re
from email.header import Header
from email.utils import formataddr, parseaddr
from typing import Any

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template import Context, Engine
from django.utils.crypto import salted_hmac

from accounts.mail.preferences import unsubscribe_path
from accounts.mail.readers import readers_locale
from accounts.models import Mail
from core.models import DEFAULT_NAME
from core.site import current_site


def render_mail(mail: Mail) -> EmailMultiAlternatives:
    context = _context(mail)
    headers = {"Message-ID": _message_id(mail), "Auto-Submitted": "auto-generated"}
    if mail.kind and settings.SHARE_URL:
        url = settings.SHARE_URL + unsubscribe_path(address=mail.to, kind=mail.kind)
        context["unsubscribe_url"] = url
        headers["List-Unsubscribe"] = f"<{url}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    folder = f"mail/{mail.template}"
    with readers_locale(mail.user, mail.language):
        text = _render(f"{folder}/body.txt", context)
        html = _render(f"{folder}/body.html", context)
    message = EmailMultiAlternatives(
        subject=_header(render_subject(mail)),
        body=re.sub(r"\n{3,}", "\n\n", text).strip() + "\n",
        from_email=sender(),
        to=[mail.to],
        headers=headers,
    )
    message.attach_alternative(html, "text/html")
    return message


def sender() -> str:
    """In the site's name, unless STAMMTISCH_MAIL_FROM gives another."""
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    if name not in {"", DEFAULT_NAME} or not current_site().has_own_name:
        return str(settings.DEFAULT_FROM_EMAIL)
    # Django decodes whatever looks like an encoded word, so a space spoils it.
    return formataddr((current_site().name.replace("=?", "= ?"), address))


def render_subject(mail: Mail) -> str:
    with readers_locale(mail.user, mail.language):
        return " ".join(_render(f"mail/{mail.template}/subject.txt", _context(mail)).split())


def _context(mail: Mail) -> dict[str, Any]:
    # A worker has no request to take an address from. Without one, templates leave links out.
    return {**mail.context, "site_url": settings.SHARE_URL, "this_site": current_site()}


def _render(name: str, context: dict[str, Any]) -> str:
    template = Engine.get_default().get_template(name)
    return template.render(Context(context, autoescape=name.endswith(".html")))


def _header(text: str) -> str:
    line = " ".join(text.split())
    if "=?" in line:
        # A mail program would decode what looks like an encoded word, so it is encoded itself.
        return " ".join(Header(line, "utf-8", header_name="Subject").encode().split())
    return line


def _message_id(mail: Mail) -> str:
    """The same at each attempt, so that a mailbox can tell a mail that arrives twice."""
    digest = salted_hmac(__name__, f"{mail.key} {mail.created_at}", algorithm="sha256").hexdigest()
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    return f"<{digest[:32]}@{domain}>"
