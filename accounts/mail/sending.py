"""Handing the outbox's mail to the server, outside any transaction."""

import logging
from contextlib import suppress
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import F
from django.utils import timezone

from accounts.mail.facts import current_facts
from accounts.mail.preferences import is_wanted
from accounts.mail.rendering import render_mail
from accounts.models import Mail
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
        due.update(due=again, attempts=F("attempts") + 1, error=_describe(error))
    else:
        sweep(Mail.objects.all(), lambda mail: _send(mail, connection))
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
    mail.context = facts
    message = render_mail(mail)
    try:
        connection.send_messages([message])
    except (OSError, ValueError) as error:
        # The server's own words may repeat the address, so only the row keeps them.
        logger.warning("The mail server did not take a mail: %s", type(error).__name__)
        if _is_final(error):
            row.update(status=Mail.Status.FAILED, due=None, context={}, error=_describe(error))
        else:
            row.update(due=timezone.now() + back_off(mail.attempts + 1), error=_describe(error))
            _close(connection)
    else:
        # The context goes, since it may hold a link that signs its reader in.
        row.update(status=Mail.Status.SENT, due=None, context={}, error="")


def _is_final(error: Exception) -> bool:
    """Whether this very mail is refused for good. A refused sender is the operator's to mend."""
    if isinstance(error, SMTPRecipientsRefused):
        return all(code >= 500 for code, _reason in error.recipients.values())
    if isinstance(error, SMTPDataError):
        return error.smtp_code >= 500
    return not isinstance(error, OSError)


def _describe(error: Exception) -> str:
    return repr(error)[:200]


def _close(connection: BaseEmailBackend) -> None:
    with suppress(OSError):
        connection.close()
