"""A mail's subject, for the admin site. A mail has no words until it is sent."""

from accounts.mail.facts import current_facts
from accounts.mail.rendering import render_subject
from accounts.models import Mail


def subject_of(mail: Mail) -> str:
    """As it was sent, or as it would be now. Of one that lost its facts unsent, only its kind."""
    if mail.subject:
        return mail.subject
    facts = current_facts(mail) if mail.due else None
    if facts is None and mail.kind:
        return mail.get_kind_display()
    unsent = Mail(template=mail.template, user=mail.user, language=mail.language)
    unsent.context = facts or {}
    return render_subject(unsent)
