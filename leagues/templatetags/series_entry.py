"""Where the viewer stands in a series, for templates that are given only it or a league."""

from typing import NamedTuple

from django import template
from django.http import HttpRequest

from leagues.models import League, Member, Series
from leagues.selectors.placing import coming_seasons, played_seasons
from leagues.views.shortcuts import own_member

register = template.Library()


class OwnEntry(NamedTuple):
    is_member: bool
    is_entered: bool
    #: Their division in the coming season, once that is set up.
    league: League | None


@register.simple_tag
def own_entry(request: HttpRequest, series: Series) -> OwnEntry | None:
    """None while there is nothing to enter: in a closed club, or with only imported seasons."""
    if series.club.closed_at or not played_seasons(series).exists():
        return None
    member = own_member(request, series.club)
    if member is None or not series.entries.filter(member=member).exists():
        return OwnEntry(member is not None, is_entered=False, league=None)
    coming = League.objects.filter(season__in=coming_seasons(series), entries__member=member)
    return OwnEntry(is_member=True, is_entered=True, league=coming.order_by("season").first())


@register.simple_tag
def other_division(member: Member | None, league: League) -> League | None:
    """The division of the league's season in which the member plays instead."""
    if member is None or league.season is None:
        return None
    return league.season.leagues.exclude(pk=league.pk).filter(entries__member=member).first()
