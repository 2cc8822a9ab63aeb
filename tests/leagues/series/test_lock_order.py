"""A sweep takes a series and then its league, so the other way round deadlocks on PostgreSQL."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from django.db.models import QuerySet
from django.urls import reverse

from accounts.privacy import delete_account
from leagues.models import Club, League, Matchday, Series
from leagues.services.members import remove_member
from leagues.services.venues import describe_club
from tests.support.leagues import make_league, make_member, open_matchday
from tests.support.series import division, make_series, player

pytestmark = pytest.mark.django_db


@contextmanager
def locks_in_order(*models):
    """Fails unless rows of these models are first locked or updated in this order."""
    seen, fetch, update = [], QuerySet._fetch_all, QuerySet.update

    def fetching(rows):
        if rows.query.select_for_update:
            seen.append(rows.model)
        fetch(rows)

    def updating(rows, **values):
        seen.append(rows.model)
        return update(rows, **values)

    with patch.object(QuerySet, "_fetch_all", fetching), patch.object(QuerySet, "update", updating):
        yield
    assert tuple(model for model in dict.fromkeys(seen) if model in models) == models


def test_removing_a_member():
    make_series()
    with locks_in_order(Club, Series, League):
        remove_member(member=player(1))


def test_deleting_an_account():
    make_series()
    with locks_in_order(Club, Series, League):
        delete_account(user=player(1).user)


def test_a_walk_in(client):
    series = make_series()
    client.force_login(series.club.members.get(is_organiser=True).user)
    league, late = division(series, 1), make_member(series.club, "Late")
    with locks_in_order(Club, Series, League):
        client.post(reverse("leagues:walk_in", args=[league.id, 1]), {"member": late.pk})
    assert league.entries.filter(member=late).exists()


def test_a_new_venue_for_the_club_while_a_matchday_is_played():
    league = make_league(4, agreed_matchdays=2)
    open_matchday(league, 1)
    with locks_in_order(Club, League, Matchday):
        describe_club(club=league.club, description="", venue="The Crown", contact="")
