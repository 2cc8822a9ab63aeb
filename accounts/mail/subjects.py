"""A mail's subject, for the admin site. A mail has no words until it is sent."""

import logging

from accounts.mail.facts import current_facts
from accounts.mail.rendering import render_subject
from accounts.models import Mail

logger = logging.getLogger(__name__)


def subject_of(mail: Mail) -> str:
    """As it was sent, or as it would be now. Of one that lost its facts unsent, only its kind."""
    try:
        subject = mail.subject or _as_it_would_be(mail)
    except Exception:
        # A mail that cannot be worded is just what an administrator has come to look for.
        logger.exception("Mail %s has no subject.", mail.pk)
        subject = ""
    return subject or mail.get_kind_display() or mail.template


def _as_it_would_be(mail: Mail) -> str:
    facts = current_facts(mail) if mail.due else None
    if facts is None and mail.kind:
        return ""
    return render_subject(
        Mail(template=mail.template, context=facts or {}, user=mail.user, language=mail.language)
    )
