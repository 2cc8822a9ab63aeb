"""Every page calls its reader to a table that waits."""

import pytest
from django.test import Client
from django.urls import reverse

from games.models import Seat
from games.selectors.banner import Banner, banner_for, stream_of
from games.services import arranged, seals, seats
from leagues.services.opening import take_back
from tests.support.disputes import administrator
from tests.support.leagues import day, make_league, open_matchday
from tests.support.matches import (
    make_user,
    play,
    play_round,
    seat_at,
    started_match,
    waiting_match,
)

pytestmark = pytest.mark.django_db


def called(match):
    """The positions whose banner shows this match."""
    people = match.seats.exclude(player=None)
    return [seat.position for seat in people if banner_for(seat.player).match == match]


@pytest.fixture
def woken_by(monkeypatch, django_capture_on_commit_callbacks):
    def events_of(change):
        sent = []
        monkeypatch.setattr("core.live.hub.deliver", sent.append)
        with django_capture_on_commit_callbacks(execute=True):
            change()
        return {news: news.spared_page for news in sent}

    return events_of


def test_every_page_but_its_own_table_shows_the_turn_with_its_clock(client, time):
    anna = administrator()
    match, league = started_match(anna, "Ben"), make_league(2)
    league.club.is_public = True
    league.club.save()
    client.force_login(anna)
    time.passes(30)
    pages = ["/", "/rules/", "/lessons/zaxo/1/", "/admin/", "/banner/", league.get_absolute_url()]
    for path in [*pages, started_match().get_absolute_url()]:
        text = client.get(path).text
        assert f'href="{match.get_absolute_url()}"' in text, path
        assert 'data-left="90000"' in text, path
    assert "data-urgent" not in client.get(match.get_absolute_url()).text
    assert "data-urgent" not in client.get("/banner/", {"at": match.id}).text


def test_it_follows_the_start_the_turn_and_the_pause_between_rounds():
    match = waiting_match()
    assert called(match) == [0, 1]
    seats.say_ready(seat=seat_at(match, 0))
    assert called(match) == [1]
    seats.say_ready(seat=seat_at(match, 1))
    assert called(match) == [0]
    play(match)
    assert called(match) == [1]
    play_round(match)
    assert called(match) == [0, 1]
    arranged.pause(match_id=match.id)
    assert called(match) == []


def test_the_nearest_deadline_comes_first():
    anna = make_user()
    started_match(anna, "Ben")
    quick = started_match(anna, "Ben", turn_seconds=30)
    waiting_match(anna, "Ben")
    assert banner_for(anna).match == quick


def test_a_table_without_a_clock_stops_calling_after_an_hour(time):
    match = play_round(started_match("Anna", Seat.Bot.EASY))
    time.passes_and_sweeps(3599)
    assert called(match) == [0]
    time.passes_and_sweeps(1)
    assert called(match) == []


def test_of_slow_matches_only_ones_own_opened_turn_shows():
    assert called(started_match(clock_kind="correspondence", turn_seconds=86400)) == []
    match = started_match(clock_kind="sealed", arrive_seconds=86400)
    assert called(match) == []
    seals.open_turn(seat=seat_at(match, 0))
    assert called(match) == [0]
    assert banner_for(seat_at(match, 1).player) == Banner()


def test_somebody_without_a_live_match_costs_one_query_and_does_not_poll(django_assert_num_queries):
    anna = started_match(clock_kind="correspondence", turn_seconds=86400).host
    with django_assert_num_queries(1):
        assert banner_for(anna) == Banner(is_urgent=False)


def test_a_stranger_has_no_banner_and_a_bad_id_is_refused(client):
    assert 'id="banner"' not in client.get("/rules/").text
    assert client.get(reverse("games:banner")).text.strip() == ""
    assert client.get(reverse("games:banner"), {"at": "nonsense"}).status_code == 400


def test_a_move_wakes_the_banners_of_two_players_but_not_at_that_table(woken_by):
    match = started_match("Anna", "Ben", "Cleo")
    banners = {str(stream_of(seat_at(match, each).player_id)): str(match.id) for each in (0, 1)}
    assert woken_by(lambda: play(match)) == {str(match.id): "", **banners}


@pytest.mark.parametrize("clock_kind", ["live", "correspondence"])
def test_after_a_take_back_the_old_table_leads_to_the_new_one(woken_by, clock_kind):
    league = make_league(2, clock_kind=clock_kind)
    old = open_matchday(league, 1).tables.get().match
    player, client = seat_at(old, 0).player, Client()
    client.force_login(player)
    take_back(matchday=day(league, 1))
    page = client.get(old.get_absolute_url()).text
    assert "takes you to your new table" in page
    assert "data-new-table" not in page
    assert str(stream_of(player.pk)) in woken_by(lambda: open_matchday(league, 1))
    banner = banner_for(player, at=old.id)
    assert (banner.match, banner.is_new_table) == (day(league, 1).tables.get().match, True)
