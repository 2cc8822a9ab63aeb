from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from leagues.models import League, Season, Series
from leagues.selectors import placing as placing_selectors
from leagues.services import entries
from tests.support.leagues import make_league, make_member, organiser_of, play_matchday
from tests.support.series import (
    division,
    follow,
    latest,
    make_series,
    placing,
    play_season,
    player,
)

pytestmark = pytest.mark.django_db

SETTINGS = {"name": "Cup", "division_size": 4, "movers": 1, "days_between": 7}


def at(name, *args):
    return reverse(f"leagues:{name}", args=args)


def organise(client, owner):
    client.force_login(organiser_of(owner.club))
    return owner


def with_a_past(club, order):
    series = club.series.create(name="Old league")
    season = series.seasons.create(name="2020", began_on=date(2020, 1, 1), is_imported=True)
    for place, number in enumerate(order, start=1):
        season.past_results.create(member=player(number), place=place, total=-place)
    return series


def next_season(client, league, **data):
    data |= {"name": "Summer", "date": timezone.localdate() + timedelta(days=90), "time": "19:00"}
    return client.post(at("next_season", league.id), data)


def test_a_split_offers_two_divisions_that_continue_the_imported_seasons(client):
    league = organise(client, make_league(8))
    series = with_a_past(league.club, [7, 6, 5, 4, 3, 2, 1])
    assert at("split_league", league.id) in client.get(at("series_desk", series.id)).text
    form = client.get(at("split_league", league.id)).context["form"]
    for _ in range(2):
        page = client.post(
            at("split_league", league.id), {one.name: one.value() for one in form}, follow=True
        )
    assert placing(latest(series)) == [[4, 5, 6, 7], [0, 1, 2, 3]]
    assert (page.text.count("newcomer"), Series.objects.count()) == (1, 1)


def test_with_no_past_the_highest_ratings_play_at_the_top(client, monkeypatch):
    league = organise(client, make_league(6))
    ratings = {player(number).user_id: 1000 + number for number in range(6)}
    monkeypatch.setattr(placing_selectors, "ratings_for_pairing", lambda *_: ratings)
    client.post(at("split_league", league.id), {"division_size": 3, "movers": 1})
    assert placing(Season.objects.get()) == [[3, 4, 5], [0, 1, 2]]


def test_next_season_can_split_a_running_league(client):
    league = organise(client, make_league(6, table_size=6))
    play_matchday(league, 1)
    assert "fewer than the players" in next_season(client, league, division_size=3, movers=3).text
    assert not Series.objects.exists()
    next_season(client, league, division_size=3, movers=1)
    series = Series.objects.get()
    assert placing(latest(series)) == [[0, 1, 2], [3, 4, 5]]
    assert League.objects.get(pk=league.pk).entries.count() == 6
    assert "provisional" in client.get(at("series_desk", series.id)).text


def test_next_season_without_a_word_on_divisions_keeps_them(client):
    series = organise(client, make_series())
    play_season(latest(series))
    next_season(client, division(series, 2))
    assert placing(latest(series)) == [[0, 1, 2, 4], [3, 5, 6, 7]]


def test_saving_the_settings_places_anew_and_calls_the_sweep(client):
    series = organise(client, make_series(9))
    Series.objects.update(due=None)
    client.post(at("series_desk", series.id), SETTINGS | {"division_size": 3, "is_unattended": 1})
    series.refresh_from_db()
    assert (series.name, series.is_unattended, series.due is None) == ("Cup", True, False)
    assert placing(latest(series)) == [[0, 1, 2], [3, 4, 5], [6, 7, 8]]


def test_the_placing_can_be_previewed_before_the_next_season_is_set_up(client):
    series = organise(client, make_series())
    play_season(latest(series), close=False)
    rows = client.get(at("series_desk", series.id)).context["page"]
    moving = {row.member: row.division for row in rows if row.last != row.division}
    assert moving == {player(4): 1, player(3): 2}
    assert series.seasons.count() == 1


def test_a_move_leads_back_to_its_row_and_a_stale_one_is_refused(client):
    series = organise(client, make_series())
    url = at("move_player", series.id, latest(series).pk)
    for _ in range(2):
        response = client.post(url, {"member": player(7).pk, "division": 1})
    assert response.url.endswith(f"#member-{player(7).pk}")
    for stale in {"member": player(7).pk, "division": 3}, {"member": "x"}:
        assert "changed meanwhile" in client.post(url, stale, follow=True).text
    assert placing(latest(series)) == [[0, 1, 2, 3, 7], [4, 5, 6]]


def test_withdrawing_from_a_division_that_is_then_merged_leads_to_the_series(client):
    series = organise(client, make_series(6, size=3))
    url = at("withdraw", division(series, 2).id, player(5).entries.get().pk)
    assert client.post(url).url == series.get_absolute_url()


def test_more_entrants_cost_the_desk_no_more_queries(client):
    series = organise(client, make_series())
    play_season(latest(series))
    follow(series)

    def queries():
        client.get(at("series_desk", series.id))
        with CaptureQueriesContext(connection) as captured:
            client.get(at("series_desk", series.id))
        return len(captured)

    few = queries()
    more = [make_member(series.club, f"New {number}") for number in range(12)]
    entries.enter_series(series=series, members=more)
    assert queries() == few
