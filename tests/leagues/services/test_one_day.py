"""A one-day tournament, whose matchdays are no days apart."""

from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from core.refusals import Refused
from games.services import arranged
from leagues.models import Attendance, League, Post
from leagues.services import attendance, dates, draws, opening, tables
from leagues.services.leagues import change_terms, close_season
from leagues.tasks import sweep_leagues
from tests.support.leagues import (
    day,
    entry_of,
    make_league,
    make_member,
    open_matchday,
    organiser_of,
    play_matchday,
    score_table,
)
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel("2027-03-06 08:00+00:00", tick=False) as clock:
        yield clock


def tournament(entrants=8, **terms):
    return make_league(entrants, days_apart=0, first_at=timezone.now() + HOUR, **terms)


def statuses(league):
    return list(league.matchdays.values_list("status", flat=True))


def seated(league, number):
    return {str(row.player) for row in day(league, number).attendances.exclude(table=None)}


def score(league, number):
    for table in day(league, number).tables.all():
        score_table(table)
    sweep_leagues()


def check_in(league, number, *names):
    for name in names:
        attendance.check_in(matchday=day(league, number), member=entry_of(league, name).member)


def end_online(league, number):
    for table in day(league, number).tables.all():
        if table.is_unfinished:
            tables.let_stand(table=table)
    sweep_leagues()


@pytest.fixture
def online(clock):
    """Four of its five entrants have checked in, and play the first matchday."""
    league = tournament(list("ABCDE"), clock_kind="live")
    clock.shift(HOUR * 3 / 4)
    sweep_leagues()
    check_in(league, 1, *"ABCD")
    clock.shift(HOUR / 4)
    sweep_leagues()
    return league


@pytest.mark.parametrize("system", League.System)
def test_each_draw_follows_the_last_score_up_to_the_final_table(clock, system):
    league = tournament(agreed_matchdays=2, has_final=True, system=system)
    clock.shift(HOUR)
    first, last = open_matchday(league, 1).tables.all()
    score_table(first)
    sweep_leagues()
    assert statuses(league) == ["open", "planned", "planned"]

    clock.shift(HOUR)
    score_table(last)
    sweep_leagues()
    sweep_leagues()
    assert statuses(league) == ["complete", "open", "planned"]
    assert day(league, 2).opens_at == timezone.now()
    score(league, 2)
    assert len(seated(league, 3)) == 4
    score(league, 3)
    close_season(league=league)
    sweep_leagues()
    assert league.posts.filter(kind=Post.Kind.SEATED).count() == 3
    assert_sound()


def test_a_tournament_that_starts_a_day_early_goes_on_at_once():
    league = make_league(4, days_apart=0)
    play_matchday(league, 1)
    assert len(seated(league, 2)) == 4


def test_no_matchday_is_drawn_before_its_turn():
    league = tournament()
    open_matchday(league, 1)
    with pytest.raises(Refused, match="every earlier one is complete"):
        draws.draw(matchday=day(league, 2))


def test_who_is_there_carries_over_with_those_who_come_and_go():
    league = tournament(list("ABCDEF"))
    sam = make_member(league.club, "Sam")
    attendance.name_substitute(matchday=day(league, 1), entry=entry_of(league, "A"), substitute=sam)
    attendance.excuse_self(matchday=day(league, 2), member=entry_of(league, "B").member)
    open_matchday(league, 1, absent="EF")
    attendance.mark(matchday=day(league, 2), statuses={entry_of(league, "E").pk: "present"})
    score(league, 1)
    score(league, 2)
    assert seated(league, 2) == seated(league, 3) == {"Sam", *"CDE"}
    assert day(league, 3).attendances.get(entry__member__name="B").status == "excused"


def test_online_one_check_in_lasts_and_a_latecomer_joins_the_next_draw(online):
    assert statuses(online) == ["open", "planned", "planned"]
    check_in(online, 2, "E")
    end_online(online, 1)
    assert seated(online, 2) == set("ABCDE")
    assert online.posts.filter(kind=Post.Kind.CHECK_IN).count() == 1


def test_whoever_forfeits_is_left_out_until_they_check_in_again(online):
    seat = day(online, 1).attendances.get(entry__member__name="A").seat
    arranged.withdraw_seat(match_id=seat.match_id, position=seat.position)
    end_online(online, 1)
    assert seated(online, 2) == set("BCD")
    check_in(online, 3, "A")
    end_online(online, 2)
    assert seated(online, 3) == set("ABCD")


def test_one_draw_follows_however_long_the_server_was_off(clock):
    league = tournament(4)
    score_table(open_matchday(league, 1).tables.get())
    clock.shift(2 * DAY)
    sweep_leagues()
    sweep_leagues()
    assert statuses(league) == ["complete", "open", "planned"]
    assert not day(league, 2).tables.get().is_overdue


def test_a_correction_leaves_the_next_draw_as_it_is():
    league = tournament(system="swiss")
    first = play_matchday(league, 1)
    drawn = list(day(league, 2).tables.values_list("match"))
    tables.enter_scores(table=first.tables.first(), rounds=[[-2, -2, -2, 30]])
    sweep_leagues()
    assert list(day(league, 2).tables.values_list("match")) == drawn
    assert statuses(league) == ["complete", "open", "planned"]


def test_a_draw_that_is_taken_back_waits_for_the_organiser(clock):
    league = tournament(list("ABCDE"))
    clock.shift(HOUR)
    first = play_matchday(league, 1)
    opening.take_back(matchday=day(league, 2))
    tables.enter_scores(table=first.tables.get(number=2), rounds=[[0, 0]])
    sweep_leagues()
    assert statuses(league) == ["complete", "planned", "planned"]
    play_matchday(league, 2, absent="E")
    assert seated(league, 3) == set("ABCD")


def test_without_automatic_opening_the_organiser_draws_with_the_ticks_in_place():
    league = tournament(automatic=False)
    play_matchday(league, 1)
    assert statuses(league) == ["complete", "planned", "planned"]
    draws.draw(matchday=day(league, 2))
    assert len(seated(league, 2)) == 8


def test_too_few_for_the_next_draw_are_left_to_the_organiser():
    league = tournament(list("AB"))
    attendance.excuse_self(matchday=day(league, 2), member=entry_of(league, "B").member)
    play_matchday(league, 1)
    sweep_leagues()
    assert league.posts.get(kind=Post.Kind.STALLED).matchday.number == 2


def test_moving_the_first_matchday_moves_the_day_with_its_break():
    league = tournament()
    start = league.first_at
    dates.move_matchday(matchday=day(league, 3), opens_at=start + 4 * HOUR)
    dates.move_matchday(matchday=day(league, 1), opens_at=start + 28 * DAY)
    local = [f"{d.opens_at.astimezone(league.zone):%d %H}" for d in league.matchdays.all()]
    assert local == ["03 11", "03 11", "03 15"]


def test_after_a_break_the_same_players_go_on(online, clock):
    dates.move_matchday(matchday=day(online, 2), opens_at=timezone.now() + 2 * HOUR)
    end_online(online, 1)
    assert statuses(online) == ["complete", "planned", "planned"]
    clock.shift(2 * HOUR)
    sweep_leagues()
    sweep_leagues()
    assert seated(online, 2) == set("ABCD")


def test_a_second_day_has_its_own_roll():
    league = tournament()
    dates.move_matchday(matchday=day(league, 2), opens_at=league.first_at + DAY)
    play_matchday(league, 1)
    assert statuses(league) == ["complete", "planned", "planned"]
    assert not day(league, 2).attendances.filter(status=Attendance.Status.PRESENT).exists()


@pytest.mark.parametrize(("cancelled", "following"), [(1, 2), (2, 3)])
def test_the_day_goes_on_past_a_cancelled_matchday(online, cancelled, following):
    dates.cancel_matchday(matchday=day(online, cancelled))
    end_online(online, 1)
    assert seated(online, following) == set("ABCD")


def test_the_second_matchday_takes_the_check_in_of_a_cancelled_first():
    league = tournament(clock_kind="live")
    dates.cancel_matchday(matchday=day(league, 1))
    assert [d.due for d in league.matchdays.all()] == [None, day(league, 2).check_in_at, None]


def test_there_is_no_date_to_skip_to(client):
    league = tournament()
    client.force_login(organiser_of(league.club))
    page = client.get(reverse("leagues:skip_matchday", args=[league.id, 1]), follow=True)
    assert "Move the matchday instead" in page.text


def test_a_league_becomes_a_tournament_even_on_a_date_that_was_skipped():
    league = make_league(2)
    start = league.first_at
    dates.skip_date(matchday=day(league, 1))
    league.days_apart = 0
    change_terms(league=league)
    assert {d.opens_at for d in league.matchdays.all()} == {start}


def test_playing_in_person_instead_holds_for_the_rest_of_the_day():
    league = tournament(clock_kind="live")
    dates.set_venue(matchday=day(league, 2), in_person=True)
    assert [d.in_person for d in league.matchdays.all()] == [False, True, True]
