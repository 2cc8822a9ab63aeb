from django import template
from django.utils import dateformat, timezone
from django.utils.translation import gettext as _

from leagues.models import Matchday

register = template.Library()


@register.filter
def when(matchday: Matchday, date_format: str) -> str:
    """When it opens, in the active zone. In a one-day tournament, only the start is known."""
    league, opens_at = matchday.league, timezone.localtime(matchday.opens_at)
    time = dateformat.format(opens_at, date_format)
    if not league.is_one_day or matchday.number == 1 or not matchday.is_ahead:
        return time
    if opens_at > league.first_at:
        return _("After the previous matchday, not before %(time)s") % {"time": time}
    return _("After the previous matchday")
