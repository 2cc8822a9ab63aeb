from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.selectors.time_used import time_used
from games.services import arranged, seats
from games.services.seals import open_turn
from games.services.vacations import book_vacation
from leagues import match_length
from leagues.models import League, Matchday
from leagues.services import tables
from leagues.services.leagues import start_next_season
from leagues.tasks import sweep_leagues
from tests.support.leagues import day, make_club, make_league, open_matchday, organiser_of
from tests.support.matches import fresh, play, seat_at

pytestmark = pytest.mark.django_db
DAY = timedelta(days=1)


@pytest.fixture
def league(time):
    terms = {"arrive_seconds": 3 * 86400, "vacation_days": 2, "days_to_play": 60}
    return make_league(2, clock_kind="sealed", table_size=2, **terms)


@pytest.fixture
def match(league):
    return open_matchday(league, 1).tables.get().match


def open_next(match):
    open_turn(seat=seat_at(match, fresh(match).turn))


def test_sealed_matchdays_open_without_check_in_overlap_and_complete(league, time):
    time.passes(86400)
    sweep_leagues()
    match = day(league, 1).tables.get().match
    assert (match.clock_phase, match.deadline) == ("sealed", timezone.now() + 3 * DAY)
    assert (match.turn_seconds, match.vacation_days) == (120, 2)
    for _ in range(4):
        time.passes(2 * 86400)
        open_next(match)
        assert fresh(match).deadline == timezone.now() + timedelta(minutes=2)
        play(match)
    sweep_leagues()
    assert [day(league, n).status for n in (1, 2)] == [Matchday.Status.OPEN] * 2
    seats.resign(seat=seat_at(match, 0))
    sweep_leagues()
    assert day(league, 1).status == Matchday.Status.COMPLETE


def test_the_leagues_cap_ends_a_hold_which_counts_as_nobodys_time(match, time):
    now, mover = timezone.now(), seat_at(match, match.turn)
    book_vacation(player=mover.player, starts_at=now, ends_at=now + 10 * DAY)
    assert fresh(match).hold_ends == now + 2 * DAY
    time.passes(2 * 86400)
    arranged.add_time(match_id=match.id, extra=DAY)
    time.passes(3600)
    assert time_used(fresh(match))[mover.position] == timedelta(hours=1)


def test_a_day_added_is_for_arriving_and_not_for_thinking(league, match):
    tables.add_time(matchday=day(league, 1), extra=DAY)
    assert fresh(match).deadline == timezone.now() + 4 * DAY
    open_next(match)
    tables.add_time(matchday=day(league, 1), extra=DAY)
    assert fresh(match).deadline == timezone.now() + timedelta(minutes=4)


def test_the_pace_follows_the_time_to_open(league):
    assert match_length.estimate(league).slowest_days == 3 * match_length.estimate(league).turns


def test_the_next_season_keeps_the_slow_terms(league):
    following = start_next_season(league=league, name="Spring", first_at=timezone.now() + 99 * DAY)
    assert (following.arrive_time, following.vacation_days) == (3 * DAY, 2)


def test_the_form_makes_a_sealed_league_and_the_terms_page_explains_it(client):
    club = make_club()
    client.force_login(organiser_of(club))
    url = reverse("leagues:new_league", args=[club.id])
    data = {f.name: f.value() for f in client.get(url).context["form"] if f.value() is not None}
    data |= {"name": "Post", "date": timezone.localdate() + 9 * DAY, "clock_kind": "sealed"}
    client.post(url, data | {"turn_seconds": 86400, "arrive_seconds": 86400, "vacation_days": 7})
    league = League.objects.get()
    assert not match_length.overruns(league)
    terms = client.get(reverse("leagues:terms", args=[league.id])).text
    assert "you have 1 day to open yours, and from then 2 minutes to move" in terms
    assert "at most 7 days in a match" in terms
