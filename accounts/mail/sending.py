"""Handing the outbox's mail to the server, outside any transaction."""

import logging
from contextlib import suppress

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import F
from django.utils import timezone

from accounts.mail.facts import current_facts
from accounts.mail.preferences import is_wanted
from accounts.mail.refusals import describe, is_final
from accounts.mail.rendering import render_mail, render_subject
from accounts.models import Mail, MailKind
from core.domains import with_ascii_domain
from core.sweeping import back_off, claim, sweep

logger = logging.getLogger(__name__)


def send_due_mails() -> None:
    """Send what is due over one connection."""
    now = timezone.now()
    due = Mail.objects.filter(due__lte=now)
    if not due.exists():
        return
    expired = due.filter(expires_at__lte=now) if settings.EMAIL_URL else due
    expired.update(status=Mail.Status.FAILED, due=None, context={})
    first = due.order_by("attempts").first()
    if first is None:
        return
    if not settings.SHARE_URL:
        logger.warning("Mail goes out without links, since STAMMTISCH_URL is not set.")
    connection = get_connection()
    try:
        connection.open()
    except (OSError, ValueError) as error:
        # All of it waits, or each mail would sit out a time-out of its own.
        logger.warning("Mail is waiting for the server in EMAIL_URL: %s", error)
        again = timezone.now() + back_off(first.attempts + 1)
        due.update(due=again, attempts=F("attempts") + 1, error=describe(error))
    else:
        # A code or a turn must not wait for a whole club's news.
        for mails in (
            Mail.objects.exclude(kind=MailKind.CLUB),
            Mail.objects.filter(kind=MailKind.CLUB),
        ):
            sweep(mails, lambda mail: _send(mail, connection))
    finally:
        _close(connection)


def _send(mail: Mail, connection: BaseEmailBackend) -> None:
    if not claim(mail):
        return
    row = Mail.objects.filter(pk=mail.pk, due__isnull=False)
    facts = current_facts(mail) if is_wanted(address=mail.to, kind=mail.kind) else None
    if facts is None:
        row.update(status=Mail.Status.DROPPED, due=None, context={}, error="")
        return
    if (due := facts.get("not_before")) and due > timezone.now():
        row.update(due=due, attempts=mail.attempts, error="")
        return
    mail.context = facts
    message = render_mail(mail)
    # The context goes, since it may hold a link that signs its reader in.
    done: dict[str, object] = {"due": None, "context": {}, "subject": render_subject(mail)}
    try:
        message.to = [with_ascii_domain(mail.to)]
        connection.send_messages([message])
    except (OSError, ValueError) as error:
        # The server's own words may repeat the address, so only the row keeps them.
        logger.warning("A mail was not taken (%s). See the admin site.", type(error).__name__)
        if is_final(error):
            row.update(status=Mail.Status.FAILED, error=describe(error), **done)
        else:
            row.update(due=timezone.now() + back_off(mail.attempts + 1), error=describe(error))
            _close(connection)
    else:
        row.update(status=Mail.Status.SENT, error="", **done)


def _close(connection: BaseEmailBackend) -> None:
    with suppress(OSError):
        connection.close()
