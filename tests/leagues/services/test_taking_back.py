from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from games.models import Match
from leagues.models import Attendance, League, Matchday, Post
from leagues.services import attendance, dates, draws, entries, leagues, opening, tables
from leagues.tasks import sweep_leagues
from tests.support.leagues import (
    day,
    entry_of,
    make_league,
    make_member,
    open_matchday,
    play_matchday,
)
from tests.support.mail import waiting_mails

pytestmark = pytest.mark.django_db
DAY = 86400


def calendar(league):
    days = league.matchdays.values("status", "opens_at", "closes_at", "due", "planned_at")
    return list(days), League.objects.values("status", "first_at").get(pk=league.pk)


def upgrade():
    migration = import_module("leagues.migrations.0005_planned_dates")
    migration.recover_planned_dates(apps, connection.schema_editor())


@pytest.mark.parametrize("number", [1, 3])
@pytest.mark.parametrize("clock_kind", ["none", "live", "correspondence"])
def test_taking_back_an_early_draw_restores_the_dates_and_the_unstarted_league(clock_kind, number):
    league = make_league(4, clock_kind=clock_kind)
    before = calendar(league)
    opening.take_back(matchday=open_matchday(league, number))
    assert calendar(league) == before
    leagues.change_terms(league=league)
    leagues.delete_league(league=league)
    assert not League.objects.exists()


def test_a_league_with_another_draw_stays_started():
    league = make_league(4)
    play_matchday(league, 1)
    before = calendar(league)
    opening.take_back(matchday=open_matchday(league, 3))
    assert calendar(league) == before
    assert before[1]["status"] == League.Status.RUNNING


def test_a_matchday_that_was_taken_back_opens_by_itself_on_its_day(time):
    league = make_league(2, clock_kind="correspondence")
    draws.draw(matchday=day(league, 1))
    opening.publish(matchday=day(league, 1))
    opening.take_back(matchday=day(league, 1))
    assert set(Attendance.objects.values_list("status", flat=True)) == {"expected"}
    time.passes(DAY)
    sweep_leagues()
    assert day(league, 1).status == Matchday.Status.OPEN


def test_after_its_time_a_matchday_that_was_taken_back_waits_for_the_organiser(time):
    league = make_league(2, clock_kind="live")
    planned = day(league, 1)
    time.passes(3 * DAY)
    opening.take_back(matchday=open_matchday(league, 1))
    sweep_leagues()
    back = day(league, 1)
    assert (back.status, back.due) == (Matchday.Status.CHECK_IN, None)
    assert (back.opens_at, back.closes_at) == (planned.opens_at, planned.closes_at)


@pytest.mark.parametrize("was_sent_on", [True, False])
def test_only_entrants_who_may_have_heard_of_the_draw_are_told_the_date(mail_server, was_sent_on):
    league = make_league(2)
    league.club.members.update(email="all@club.example")
    planned = day(league, 3).opens_at
    matchday = open_matchday(league, 3)
    if was_sent_on:
        sweep_leagues()
    opening.take_back(matchday=matchday)
    sweep_leagues()
    told = [post.params["moves"][0]["to"] for post in league.posts.filter(kind=Post.Kind.MOVED)]
    assert told == [planned.isoformat()] * was_sent_on
    subjects = [mail.subject for mail in waiting_mails()]
    assert subjects == ["Winter league: A new date for matchday 3"] * 2 * was_sent_on


@pytest.mark.parametrize("has_entered", [False, True])
def test_a_substitute_who_came_late_is_named_again_unless_they_have_entered(has_entered):
    league = make_league(["Anna", "Ben", "Cleo"])
    sam, anna = make_member(league.club, "Sam"), entry_of(league, "Anna")
    attendance.name_substitute(matchday=day(league, 1), entry=anna, substitute=sam)
    matchday = open_matchday(league, 1, absent=["Anna"])
    if has_entered:
        entries.enter(league=league, members=[sam])
    opening.take_back(matchday=matchday)
    assert anna.attendances.get().substitute == (None if has_entered else sam)


def test_somebody_who_withdrew_from_a_draw_that_is_taken_back_has_never_played():
    league = make_league(["Anna", "Ben", "Cleo"])
    matchday = open_matchday(league, 1)
    entries.withdraw(entry=entry_of(league, "Anna"))
    opening.take_back(matchday=matchday)
    assert sorted(map(str, league.entries.all())) == ["Ben", "Cleo"]


@pytest.mark.parametrize("days_late", [-1, 0.5, 3])
def test_a_draw_from_before_the_upgrade_goes_back_to_its_date_too(time, days_late):
    league = make_league(2)
    before = calendar(league)
    time.passes((1 + days_late) * DAY)
    open_matchday(league, 1)
    Matchday.objects.update(planned_at=None)
    upgrade()
    opening.take_back(matchday=day(league, 1))
    assert calendar(league) == before


def test_the_upgrade_gives_a_league_the_date_to_which_its_first_matchday_has_slid():
    league = make_league(2)
    dates.skip_date(matchday=day(league, 1))
    League.objects.update(first_at=league.first_at, skipped_dates=[])
    upgrade()
    assert League.objects.get().first_at == day(league, 1).opens_at


def test_resuming_a_postponed_table_gives_its_closing_date_back(time):
    league = make_league(2, clock_kind="live")
    matchday = open_matchday(league, 1)
    table = matchday.tables.get()
    tables.postpone(table=table, until=timezone.now() + timedelta(days=30))
    tables.resume(matchday=matchday, table=table)
    assert matchday.tables.values_list("closes_at", "due").get() == (table.closes_at,) * 2
    assert not Match.objects.get().is_paused
