import pytest

from leagues.models import Entry, Series
from tests.support.series import (
    division,
    follow,
    latest,
    make_series,
    placing,
    play_season,
    player,
)
from tests.support.unattended import sweep
from tests.support.verify import assert_found_and_repaired, verify

pytestmark = pytest.mark.django_db


@pytest.fixture
def series():
    series = make_series()
    play_season(latest(series))
    sweep()
    return series


def test_a_coming_season_that_differs_from_its_placing_is_placed_anew(series):
    right = placing(follow(series))
    sweep()
    division(series, 2).entries.filter(member=player(7)).update(league=division(series, 1))
    assert_found_and_repaired("are not those that results and entries give")
    assert placing(latest(series)) == right


def test_an_unattended_series_that_no_sweep_would_find_is_woken(series):
    Series.objects.update(is_unattended=True)
    assert_found_and_repaired("no sweep is due")


def test_a_member_in_two_divisions_and_differing_terms_are_named(series):
    Entry.objects.create(league=division(series, 2), member=player(0))
    latest(series).leagues.filter(division=2).update(agreed_rounds=5)
    status, output = verify()
    assert status == 1
    assert f"Member {player(0).pk} plays in 2 divisions" in output
    assert "differ in their terms: agreed_rounds." in output
