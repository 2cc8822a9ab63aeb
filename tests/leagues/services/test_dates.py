from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.utils import timezone

from core.refusals import Refused
from games.models import Match
from leagues.models import League, Matchday, Post
from leagues.services import dates, leagues
from leagues.tasks import sweep_leagues
from tests.support.leagues import day, make_league, open_matchday, play_matchday, tick

pytestmark = pytest.mark.django_db
BERLIN = ZoneInfo("Europe/Berlin")


def local_dates(league):
    return [f"{m.opens_at.astimezone(BERLIN):%d.%m. %H:%M}" for m in league.matchdays.all()]


@pytest.fixture
def spring():
    with time_machine.travel(datetime(2027, 3, 1, tzinfo=BERLIN), tick=False) as traveller:
        first = datetime(2027, 3, 23, 19, 30, tzinfo=BERLIN)
        yield make_league(4, first_at=first, clock_kind="correspondence"), traveller


def test_a_weekly_matchday_keeps_its_local_time_and_opens_once_across_the_change(spring):
    league, traveller = spring
    assert local_dates(league) == ["23.03. 19:30", "30.03. 19:30", "06.04. 19:30"]
    for opened, date in enumerate([23, 30]):
        traveller.move_to(datetime(2027, 3, date, 19, 29, 59, tzinfo=BERLIN))
        sweep_leagues()
        assert Match.objects.count() == opened
        traveller.move_to(datetime(2027, 3, date, 19, 30, tzinfo=BERLIN))
        sweep_leagues()
        sweep_leagues()
        assert Match.objects.count() == opened + 1


def test_skipping_a_date_slides_the_rest_once_however_often_it_is_clicked(spring):
    league, _ = spring
    first = day(league, 1)
    dates.skip_date(matchday=first)
    with pytest.raises(Refused, match="just been moved"):
        dates.skip_date(matchday=first)
    assert local_dates(league) == ["30.03. 19:30", "06.04. 19:30", "13.04. 19:30"]
    assert len(league.posts.get(kind=Post.Kind.MOVED).params["moves"]) == 3


def test_a_moved_matchday_forgets_who_had_come():
    league = make_league(4, clock_kind="live")
    tick(league, 1)
    later = timezone.now() + timedelta(days=3)
    dates.move_matchday(matchday=day(league, 1), opens_at=later)
    moved = day(league, 1)
    assert (moved.opens_at, moved.due) == (later, later - timedelta(minutes=30))
    assert set(moved.attendances.values_list("status", flat=True)) == {"expected"}


def test_a_matchday_cannot_move_into_the_past():
    with pytest.raises(Refused, match="already passed"):
        dates.move_matchday(matchday=day(make_league(2), 1), opens_at=timezone.now())


def test_cancelling_a_matchday_ends_its_matches_and_tells_the_entrants_once():
    league = make_league(8, clock_kind="live")
    matchday = open_matchday(league, 1)
    dates.cancel_matchday(matchday=matchday)
    dates.cancel_matchday(matchday=matchday)
    sweep_leagues()
    assert set(Match.objects.values_list("status", "deadline")) == {("finished", None)}
    assert day(league, 1).status == Matchday.Status.CANCELLED
    assert league.posts.filter(kind=Post.Kind.CANCELLED).count() == 1


def test_terms_change_until_the_first_matchday_opens_and_keep_a_moved_date():
    league = make_league(4)
    later = timezone.now() + timedelta(days=9)
    dates.move_matchday(matchday=day(league, 2), opens_at=later)
    league.agreed_matchdays, league.has_final = 2, True
    leagues.change_terms(league=league)
    assert [m.is_final for m in league.matchdays.all()] == [False, False, True]
    assert day(league, 2).opens_at == later

    open_matchday(league, 1)
    with pytest.raises(Refused, match="terms are fixed"):
        leagues.change_terms(league=league)
    with pytest.raises(Refused, match="is kept"):
        leagues.delete_league(league=league)


def test_a_season_closes_only_without_running_tables_and_drops_what_is_ahead():
    league = make_league(4)
    with pytest.raises(Refused, match="no champion yet"):
        leagues.close_season(league=league)
    play_matchday(league, 1)
    second = open_matchday(league, 2)
    with pytest.raises(Refused, match="Matchday 2 still has tables"):
        leagues.close_season(league=league)
    dates.cancel_matchday(matchday=second)
    leagues.close_season(league=league)
    assert League.objects.get().status == League.Status.FINISHED
    assert [m.status for m in league.matchdays.all()] == ["complete", "cancelled", "cancelled"]


def test_the_next_season_copies_terms_and_roster_once():
    league = make_league(5, table_size=3, scoring="places", best_matchdays=2)
    asked = {"league": league, "name": "Spring", "first_at": timezone.now() + timedelta(days=60)}
    following = leagues.start_next_season(**asked)
    assert leagues.start_next_season(**asked) == following
    assert all(getattr(following, term) == getattr(league, term) for term in League.TERMS)
    assert following.entries.count() == 5
    assert following.matchdays.first().opens_at == asked["first_at"]
