from datetime import date

import pytest

from accounts.privacy import delete_account, export_account
from core.refusals import Conflict
from leagues.models import Entry, League, Member
from leagues.services.merging import merge_members
from leagues.services.past_seasons import undo_season
from tests.support.leagues import entry_of, make_club, make_league, make_member, play_matchday

pytestmark = pytest.mark.django_db


@pytest.fixture
def series():
    return make_club().series.create(name="Winter league")


def past_season(series, year, *members):
    season = series.seasons.create(name=str(year), began_on=date(year, 1, 1), is_imported=True)
    for place, member in enumerate(members, start=1):
        season.past_results.create(member=member, place=place, total=10 - place)


def two_divisions(series):
    season = series.seasons.create(name="2027", began_on=date(2027, 1, 1))
    top = make_league(["Anna", "Ben"], club=series.club)
    below = make_league(["Anni", "Cleo"], club=series.club)
    for number, league in enumerate([top, below], start=1):
        League.objects.filter(pk=league.pk).update(season=season, division=number)
    return top, below


def test_past_results_and_the_entry_follow_a_merged_member_into_their_download(series):
    anna, anni = make_member(series.club, "Anna"), make_member(series.club, "Anni")
    past_season(series, 2020, anna)
    past_season(series, 2021, anni)
    series.entries.create(member=anni)

    merge_members(member=anna, duplicate=anni)

    (membership,) = export_account(Member.objects.get(pk=anna.pk).user)["memberships"]
    assert [row["season__name"] for row in membership["past_results"]] == ["2020", "2021"]
    assert [row["series__name"] for row in membership["series"]] == ["Winter league"]


def test_a_deleted_account_keeps_its_past_results_without_the_name_that_the_sheet_had(series):
    anna = make_member(series.club, "Anna")
    past_season(series, 2020, anna)
    anna.past_results.update(name_in_sheet="Anni M.")

    delete_account(user=anna.user)

    assert list(anna.past_results.values_list("place", "name_in_sheet")) == [(1, "")]


def test_undoing_an_import_keeps_the_member_with_whom_one_of_its_names_was_merged(series):
    anna, anni = make_member(series.club, "Anna"), make_member(series.club, "Anni")
    past_season(series, 2020, anni)
    anni.past_results.update(made_member=True)
    merge_members(member=anna, duplicate=anni)

    undo_season(season=series.seasons.get())

    assert Member.objects.filter(pk=anna.pk).exists()


def test_two_lines_of_one_past_season_are_two_people(series):
    anna, anni = make_member(series.club, "Anna"), make_member(series.club, "Anni")
    past_season(series, 2020, anna, anni)

    with pytest.raises(Conflict, match="both played in 2020"):
        merge_members(member=anna, duplicate=anni)


@pytest.mark.parametrize(("playing", "stays_in"), [(None, 1), (0, 1), (1, 2)])
def test_a_merged_member_keeps_the_division_they_play_in_or_the_higher(series, playing, stays_in):
    top, below = leagues = two_divisions(series)
    anna, anni = entry_of(top, "Anna").member, entry_of(below, "Anni").member
    if playing is not None:
        play_matchday(leagues[playing], 1)

    merge_members(member=anna, duplicate=anni)

    assert Entry.objects.get(member=anna).league.division == stays_in


def test_players_of_two_divisions_are_two_people(series):
    top, below = two_divisions(series)
    anna, anni = entry_of(top, "Anna").member, entry_of(below, "Anni").member
    play_matchday(top, 1)
    play_matchday(below, 1)

    with pytest.raises(Conflict, match="both played in 2027"):
        merge_members(member=anna, duplicate=anni)
