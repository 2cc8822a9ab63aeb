"""What a league's table shows of promotion, relegation and ties."""

import re

import pytest
from django.urls import reverse

from leagues.models import League, Season
from leagues.services import tables
from tests.support.divisions import add_season, finish, public_series
from tests.support.leagues import make_club, make_league, open_matchday, play_matchday

pytestmark = pytest.mark.django_db
VIEWS = ["league", "projector", "embed"]


@pytest.fixture
def divisions():
    return add_season(public_series(), 2026, "A B C D", "E F G H", "I J K L")


def page_of(client, league, view="league"):
    return client.get(reverse(f"leagues:{view}", args=[league.id])).text


def marks(page):
    return re.findall(r'aria-label="(promotion|relegation)">.*?<bdi>(\w+)', page, re.S)


@pytest.mark.parametrize("view", VIEWS)
def test_nobody_goes_up_from_the_top_or_down_from_the_bottom(client, divisions, view):
    for league in divisions:
        play_matchday(league, 1)
    top, middle, bottom = (page_of(client, league, view) for league in divisions)
    assert marks(top) == [("relegation", "D")]
    assert marks(middle) == [("promotion", "E"), ("relegation", "H")]
    assert marks(bottom) == [("promotion", "I")]
    assert "▼</span> relegation" in top
    assert "▲" not in top


@pytest.mark.parametrize("view", VIEWS)
def test_no_place_is_marked_before_the_first_result(client, divisions, view):
    open_matchday(divisions[1], 1)
    assert not {"▲", "▼"} & set(page_of(client, divisions[1], view))


def test_cached_rows_follow_a_change_in_how_many_move(client, divisions):
    play_matchday(divisions[0], 1)
    page_of(client, divisions[0])
    Season.objects.update(movers=2)
    assert marks(page_of(client, divisions[0])) == [("relegation", "C"), ("relegation", "D")]


def test_a_division_links_to_its_series_and_its_sisters(client, divisions):
    page = page_of(client, divisions[1], "terms")
    for linked in divisions[1].season.series, *divisions:
        assert f'href="{linked.get_absolute_url()}"' in page


def test_a_division_that_was_merged_away_links_to_the_lowest_of_the_next_season(client, divisions):
    finish(divisions[2])
    _, lowest = add_season(divisions[2].season.series, 2027, "A B C", "E I J")
    assert f'{lowest.get_absolute_url()}">Go to the next season' in page_of(client, divisions[2])


def test_a_league_that_closed_without_a_result_has_no_champion(client, divisions):
    League.objects.update(status=League.Status.FINISHED)
    assert 'class="champion"' not in page_of(client, divisions[0])


@pytest.mark.parametrize("view", ["league", "embed"])
def test_a_row_shows_each_tie_break_that_parted_it_and_no_other(client, view):
    league = make_league(12, club=make_club(is_public=True), scoring="places")
    for table, loss in zip(open_matchday(league, 1).tables.all(), (6, 8, 8), strict=True):
        tables.enter_scores(table=table, rounds=[[30, -2, -4, -loss]])
    body = re.search(r"<tbody>.*?</tbody>", page_of(client, league, view), re.S)[0]
    shown = [re.findall(r"<span>(\w+ [\d.]+)", row) for row in body.split("</tr>")]
    assert shown[:3] == [["Share 85.71"], ["Share 79.17"], ["Share 79.17"]]
    assert shown[-2:] == [[], []]
