from typing import Any

from django import template
from django.http import HttpRequest

from accounts.guests import viewer
from leagues.disputes.selectors.players import Waiting, waiting_for
from leagues.disputes.wording import kind_in_words, round_in_words, ruling_in_html, ruling_in_words

register = template.Library()
register.filter(kind_in_words)
register.filter(round_in_words)
register.filter(ruling_in_html)
register.filter(ruling_in_words)


@register.inclusion_tag("disputes/notices.html")
def dispute_notices(request: HttpRequest) -> dict[str, Any]:
    user = viewer(request)
    return {"waiting": waiting_for(user) if user else Waiting()}
