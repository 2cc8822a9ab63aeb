"""Durations in words."""

from datetime import timedelta

from django.utils.translation import ngettext


def in_words(duration: timedelta) -> str:
    """The duration in the largest unit that states it exactly, such as "2 minutes"."""
    seconds = round(duration.total_seconds())
    if seconds % 86400 == 0:
        count = seconds // 86400
        template = ngettext("%(count)s day", "%(count)s days", count)
    elif seconds % 3600 == 0:
        count = seconds // 3600
        template = ngettext("%(count)s hour", "%(count)s hours", count)
    elif seconds % 60 == 0:
        count = seconds // 60
        template = ngettext("%(count)s minute", "%(count)s minutes", count)
    else:
        count = seconds
        template = ngettext("%(count)s second", "%(count)s seconds", count)
    return template % {"count": count}
