"""Finding what a request may see or run. What it may not see does not exist for it."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.guests import viewer
from leagues.models import Club, League, Matchday, Member, Series
from leagues.selectors.access import clubs_visible_to, memberships_of


def own_member(request: HttpRequest, club: Club) -> Member | None:
    return memberships_of(viewer(request)).filter(club=club).first()


def visible_club(request: HttpRequest, club_id: UUID) -> Club:
    return get_object_or_404(clubs_visible_to(viewer(request)), pk=club_id)


def visible_league(request: HttpRequest, league_id: UUID) -> League:
    leagues = League.objects.filter(club__in=clubs_visible_to(viewer(request)))
    return get_object_or_404(leagues.select_related("club").defer("plan"), pk=league_id)


def visible_matchday(request: HttpRequest, league_id: UUID, number: int) -> Matchday:
    matchdays = Matchday.objects.filter(league__club__in=clubs_visible_to(viewer(request)))
    matchdays = matchdays.select_related("league__club").defer("league__plan")
    return get_object_or_404(matchdays, league=league_id, number=number)


def visible_series(request: HttpRequest, series_id: UUID) -> Series:
    series = Series.objects.filter(club__in=clubs_visible_to(viewer(request)))
    return get_object_or_404(series.select_related("club"), pk=series_id)


def organised_series(request: HttpRequest, series_id: UUID) -> Series:
    series = visible_series(request, series_id)
    _check_organiser(request, series.club)
    return series


def organised_club(request: HttpRequest, club_id: UUID) -> Club:
    club = visible_club(request, club_id)
    _check_organiser(request, club)
    return club


def organised_league(request: HttpRequest, league_id: UUID) -> League:
    league = visible_league(request, league_id)
    _check_organiser(request, league.club)
    return league


def organised_matchday(request: HttpRequest, league_id: UUID, number: int) -> Matchday:
    return get_object_or_404(organised_league(request, league_id).matchdays, number=number)


def _check_organiser(request: HttpRequest, club: Club) -> None:
    member = own_member(request, club)
    if member is None or not member.is_organiser:
        raise PermissionDenied(_("Only this club’s organisers can do that."))
    if club.closed_at:
        raise PermissionDenied(_("The site’s administrator has closed this club."))
