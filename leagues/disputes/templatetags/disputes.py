from collections.abc import Sequence
from typing import Any

from django import template
from django.http import HttpRequest

from accounts.guests import viewer
from accounts.names import shown_name
from core.names import unlabelled
from leagues.disputes.models import Dispute, Statement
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


@register.filter
def author_among(writing: Dispute | Statement, names: Sequence[str]) -> str:
    """The author as the table names them, which tells namesakes apart, if they still sit there."""
    author, seated = shown_name(writing.author), names[writing.seat.position]
    return seated if unlabelled(seated) == author else author
