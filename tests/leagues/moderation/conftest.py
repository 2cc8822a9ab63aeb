from types import SimpleNamespace

import pytest

from leagues.models import Member
from tests.support import leagues
from tests.support.matchdays import live_league
from tests.support.matches import seat_at


@pytest.fixture
def club_table(db):
    """A public club's match, whose second seat misbehaves, and the club's arbiter."""
    club = leagues.make_club("Zur Linde")
    club.is_public = True
    club.save()
    league = live_league(["Anna", "Gus"], club=club)
    match = leagues.open_matchday(league, 1).tables.get().match
    arbiter = leagues.make_member(club, "Salomo")
    Member.objects.filter(pk=arbiter.pk).update(is_arbiter=True)
    return SimpleNamespace(
        club=club,
        match=match,
        victim=seat_at(match, 0).player,
        offender=seat_at(match, 1).player,
        arbiter=arbiter.user,
        organiser=leagues.organiser_of(club),
    )
