"""League pages are kept between requests, and are never stale or somebody else's."""

import re
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.privacy import delete_account
from games.services import score_sheets
from leagues.models import League
from leagues.selectors.cached_standings import cached_season
from leagues.services import attendance, draws, members, merging, opening
from leagues.tasks import sweep_leagues
from tests.support.crowds import crowded_league
from tests.support.disputes import dispute_on
from tests.support.leagues import (
    day,
    make_club,
    make_league,
    make_member,
    open_matchday,
    play_matchday,
    tick,
)
from tests.support.matchdays import Visitor, live_league, member, organiser
from tests.support.matches import all_ready

pytestmark = pytest.mark.django_db


@pytest.fixture
def league():
    league = make_league(["Anna", "Ben", "Cleo", "Dirk"], club=make_club(is_public=True))
    play_matchday(league, 1)
    return league


def pages(client, league):
    chart = reverse("leagues:chart", args=[league.id])
    paths = league.get_absolute_url(), chart, day(league, 1).get_absolute_url()
    return [client.get(path).text for path in paths]


def rename(league, name):
    members.change_member(member=league.club.members.get(name="Anna"), name=name, email="")


def merge(league, name):
    anna = league.club.members.get(name="Anna")
    merging.merge_members(member=make_member(league.club, name), duplicate=anna)


def delete(league, name):
    delete_account(user=league.club.members.get(name="Anna").user)


@pytest.mark.parametrize("change", [rename, merge, delete])
def test_a_name_that_has_gone_is_on_no_page(client, league, change):
    assert all("<bdi>Anna<" in page for page in pages(client, league))
    change(league, "Berta")
    assert not any("<bdi>Anna<" in page for page in pages(client, league))


def test_a_result_shows_before_and_after_the_sweep_takes_its_notice(client, league):
    match = day(league, 1).tables.get().match
    pages(client, league)
    for loss in 8, 10:
        score_sheets.enter_scores(match_id=match.id, rounds=[[30, -2, -4, -loss]])
        assert f"\N{MINUS SIGN}{loss}<" in pages(client, league)[0]
    sweep_leagues()
    assert cached_season(league).standings.rows[-1].points == -10


def test_a_dispute_shows_at_once(client, league):
    assert "A result is disputed" not in pages(client, league)[0]
    dispute_on(day(league, 1).tables.get().match)
    assert pages(client, league)[0].count("<small>disputed</small>") == 4


def test_a_revision_that_comes_again_as_after_a_restore_is_not_the_old_one(client, league):
    with transaction.atomic():
        rename(league, "Berta")
        pages(client, league)
        lost = League.objects.get().revision
        transaction.set_rollback(True)
    rename(league, "Carla")
    assert League.objects.get().revision == lost
    assert all("Carla" in page and "Berta" not in page for page in pages(client, league))


def test_each_reader_has_their_own_row_and_language(client, league):
    for name in "Anna", "Ben":
        standings, _, matchday = pages(member(league, name).client, league)
        assert re.findall(r'<tr aria-current="true">.*?<bdi>(\w+)', standings, re.S) == [name]
        assert re.findall(r'class="own">.*?<bdi>(\w+)', matchday, re.S) == [name]
    standings, _, matchday = pages(client, league)
    assert "<tr aria-current" not in standings
    assert 'class="own"' not in matchday
    assert "85,71" in client.get(league.get_absolute_url(), headers={"Accept-Language": "de"}).text


def test_a_check_in_in_a_crowd_wakes_no_page_and_names_nobody(django_capture_on_commit_callbacks):
    soon = timezone.now() + timedelta(minutes=10)
    league = crowded_league(44, clock_kind="live", first_at=soon)
    season, olga, last = cached_season(league), organiser(league), member(league, "P43")
    tick(league, 1, absent=["P43"])
    seen = olga.get("matchday_desk").context["stamp"]
    with django_capture_on_commit_callbacks() as announced:
        page = last.post("check_in").text
    assert not announced
    assert "You are checked in" in page
    assert '<span class="badge">44</span>' in page
    assert "<bdi>P7<" not in page
    assert "<bdi>P7<" in last.get("matchday", names="all").text
    assert "44 of 44 play" in olga.poll("matchday_desk", seen=seen).text
    assert cached_season(league) is season
    assert League.objects.get().revision == league.revision


def test_a_check_in_among_few_wakes_their_pages(django_capture_on_commit_callbacks):
    league = live_league(2)
    with django_capture_on_commit_callbacks() as announced:
        attendance.check_in(matchday=day(league, 1), member=league.entries.first().member)
    assert len(announced) == 1


def test_a_matchdays_page_follows_the_deal_and_then_gets_204(django_assert_max_num_queries):
    league = live_league(4, club=make_club(is_public=True))
    match, visitor = open_matchday(league, 1).tables.get().match, Visitor(league)
    seen = visitor.get("matchday").context["stamp"]
    all_ready(match)
    page = visitor.poll("matchday", seen=seen)
    assert "round 1 of 1" in page.text
    with django_assert_max_num_queries(2):
        assert visitor.poll("matchday", seen=page.context["stamp"]).status_code == 204


def test_publishing_makes_as_many_queries_for_five_tables_as_for_one():
    def queries(entrants):
        league = live_league(entrants)
        tick(league, 1)
        matchday = day(league, 1)
        draws.draw(matchday=matchday)
        with CaptureQueriesContext(connection) as made:
            opening.publish(matchday=matchday)
        for row in matchday.attendances.all():
            assert (row.seat.match, row.seat.player) == (row.table.match, row.player.user)
        return len(made)

    assert queries(4) == queries(20)
