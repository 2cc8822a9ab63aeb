"""Lets the home page show a member's matchdays, though `games` knows nothing of leagues."""

from django import template
from django.http import HttpRequest
from django.utils import timezone

from accounts.guests import viewer
from leagues.models import Club
from leagues.selectors.clubs import next_matchdays_of

register = template.Library()

SHOWN = 5


@register.inclusion_tag("leagues/clubs/next_matchdays.html")
def next_matchdays(request: HttpRequest, club: Club | None = None) -> dict[str, object]:
    matchdays = next_matchdays_of(viewer(request))
    if club:
        matchdays = matchdays.filter(league__club=club)
    return {"matchdays": matchdays[:SHOWN], "now": timezone.now()}
