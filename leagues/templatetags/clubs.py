"""Lets the home page show a member's leagues, though `games` knows nothing of them."""

from django import template
from django.http import HttpRequest
from django.utils import timezone

from accounts.guests import viewer
from leagues.models import Club
from leagues.selectors.announcements import pinned_in
from leagues.selectors.clubs import current_matchdays_of
from leagues.selectors.own_leagues import own_leagues

register = template.Library()
register.simple_tag(own_leagues)
register.simple_tag(pinned_in)

SHOWN = 5


@register.inclusion_tag("leagues/clubs/next_matchdays.html")
def next_matchdays(request: HttpRequest, club: Club | None = None) -> dict[str, object]:
    matchdays = current_matchdays_of(viewer(request))
    if club:
        matchdays = [day for day in matchdays if day.league.club_id == club.pk]
    return {"matchdays": matchdays[:SHOWN], "now": timezone.now()}
